// The teacher's page: choose a lesson and a table, see each paper, and print it.

import { ruleFields } from "../kwat/rules.js";
import { widget } from "../shared/board.js";
import { button, fold, segments, select, shareButton, textField } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { pageAddress } from "../shared/link.js";
import { progressBar } from "../shared/readouts.js";
import { askForSlices } from "../shared/slices.js";

/** @typedef {import("../shared/board.js").Board} Board */

const LESSON_PAPERS = [
  ["plan", "Plan"],
  ["worksheet", "Worksheet"],
  ["key", "Key"],
];
const GAME_PAPERS = [
  ["dice", "Dice"],
  ["rules", "Rules card"],
  ["qwinto", "Qwinto"],
];

export default widget({
  label: "Printouts",
  local: () => ({ draft: {}, shown: { page: null, address: "" } }),
  view: (board) => h("div.kw-printouts", null, choices(board), preview(board)),
  afterDraw: (board) => askForSlices(board, ({ page }) => !page),
});

/** @param {Board} board */
function choices(board) {
  const { lesson, about, address, paper, page } = board.scene;
  const lessons = board.kit.lessons.map((title, n) => [n + 1, `${n + 1}. ${title}`]);
  const choose = (/** @type {string} */ chosen) => board.send("choose paper", { paper: chosen });
  return h(
    "div.kw-card.kw-stack",
    null,
    h(
      "div.kw-row",
      null,
      select("Lesson", lessons, lesson, (number) => board.send("choose lesson", { number })),
    ),
    h("p.kw-hint", null, about),
    segments("For this lesson", LESSON_PAPERS, paper, choose),
    segments("To play with", GAME_PAPERS, paper, choose),
    h(
      "div.kw-row",
      null,
      button("Print", () => print(board), { class: "kw-primary", off: !page, once: true }),
    ),
    h(
      "div.kw-row.kw-menu",
      null,
      button("Download", () => board.send("download"), { off: !page, once: true }),
      shareButton(board),
    ),
    h("p.kw-hint", null, board.scene.table),
    fold(board, "changing", "Change the table", () => tableForm(board)),
    board.kit.dashboard &&
      h("a", { href: pageAddress(address), target: "_blank" }, "Open this lesson, at this table"),
  );
}

/** @param {Board} board */
function tableForm(board) {
  const rules = { ...board.scene.rules, ...board.local.draft };
  const set = (/** @type {string} */ rule, /** @type {any} */ value) =>
    board.set({ draft: { ...board.local.draft, [rule]: String(value) } });
  async function apply(/** @type {object} */ chosen) {
    const { error } = await board.send("set table", { rules: chosen });
    if (!error) board.set({ draft: {} });
  }
  return [
    h(
      "div.kw-row",
      null,
      textField("Players", rules.players, (text) => set("players", text), { inputmode: "numeric" }),
    ),
    ruleFields(rules, set, board),
    h(
      "div.kw-row",
      null,
      button("Use this table", () => apply(rules)),
      button("Back to the usual", () => apply({}), { off: !board.scene.changed }),
    ),
  ];
}

/** @param {Board} board */
function preview({ scene, local }) {
  if (!scene.page) {
    return h("div.kw-card", null, progressBar("Working out the answers", scene.progress));
  }
  if (local.shown.page !== scene.page) {
    URL.revokeObjectURL(local.shown.address);
    // The page's own Print button is for a downloaded copy.
    const address = addressOf(`${scene.page}<style>.on-screen { display: none }</style>`);
    local.shown = { page: scene.page, address };
  }
  // A new frame for each page, or the browser's Back button would step through the previews.
  const { address } = local.shown;
  return h("iframe.kw-printouts-page", { key: address, title: "Preview", src: address });
}

/** @param {string} page */
function addressOf(page) {
  return URL.createObjectURL(new Blob([page], { type: "text/html;charset=utf-8" }));
}

/** @param {Board} board */
async function print(board) {
  const { page } = await board.send("print");
  if (!page) return;
  document.querySelector("iframe[data-kw-printing]")?.remove();
  const frame = document.createElement("iframe");
  frame.dataset.kwPrinting = "";
  frame.title = "The page being printed";
  frame.inert = true;
  // Some browsers print nothing from a frame that is not displayed.
  frame.style.cssText = "position: fixed; width: 0; height: 0; border: 0";
  frame.src = addressOf(page);
  frame.onload = () => {
    URL.revokeObjectURL(frame.src);
    frame.contentWindow.print();
  };
  document.body.append(frame);
}
