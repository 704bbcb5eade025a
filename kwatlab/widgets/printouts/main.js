// The teacher's page: choose a lesson and a table, see each paper, and print it.

import { ruleFields } from "../kwat/rules.js";
import { widget } from "../shared/board.js";
import { button, fold, segments, select, textField } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { pageAddress, shareLink } from "../shared/link.js";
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
  const { lesson, own, about, address, paper, page } = board.scene;
  const lessons = board.kit.lessons.map((title, n) => [n + 1, `${n + 1}. ${title}`]);
  if (own) lessons.unshift([0, own]);
  const choose = (/** @type {string} */ chosen) => board.send("choose paper", { paper: chosen });
  const typed = hasTypedTable(board);
  const off = !page && !typed;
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
      button("Print", () => print(board), { class: "kw-primary", off, once: true }),
    ),
    h(
      "div.kw-row.kw-menu",
      null,
      button("Download", () => download(board), { off, once: true }),
      board.kit.dashboard && button("Share link", () => share(board)),
    ),
    h("p.kw-hint", null, board.scene.table),
    fold(board, "changing", "Change the table", () => tableForm(board)),
    typed &&
      h(
        "p.kw-hint",
        null,
        "The preview does not show what you typed yet. Print, Download and Share link will use it.",
      ),
    board.kit.dashboard &&
      !typed &&
      address &&
      h(
        "a",
        { href: pageAddress(address), target: "_blank" },
        lesson ? "Open this lesson, at this table" : "Open this lesson",
      ),
  );
}

/** @param {Board} board */
function tableForm(board) {
  const rules = { ...board.scene.rules, ...board.local.draft };
  const set = (/** @type {string} */ rule, /** @type {any} */ value) =>
    board.set({ draft: { ...board.local.draft, [rule]: String(value) } });
  /** @param {KeyboardEvent & { target: HTMLElement }} event */
  function onkeydown(event) {
    if (event.key === "Enter" && event.target.matches("input")) useTypedTable(board);
  }
  const players = textField("Players", rules.players, (text) => set("players", text), {
    inputmode: "numeric",
    placeholder: "Each lesson’s usual number",
  });
  return h(
    "div.kw-stack",
    { onkeydown },
    h("div.kw-row", null, players),
    ruleFields(rules, set, board),
    h(
      "div.kw-row",
      null,
      button("Use this table", () => useTable(board, rules)),
      button("Back to the usual", () => useTable(board, {}), {
        off: !board.scene.changed && !hasTypedTable(board),
      }),
    ),
  );
}

/** @param {Board} board */
function hasTypedTable({ local, scene }) {
  return Object.entries(local.draft).some(([rule, text]) => text !== scene.rules[rule]);
}

/**
 * @param {Board} board
 * @param {Record<string, string>} rules
 * @returns {Promise<boolean>} False if the table was refused.
 */
async function useTable(board, rules) {
  const { draft } = board.local;
  const { error } = await board.send("set table", { rules });
  // Anything typed while Python was answering stays.
  if (!error && board.local.draft === draft) board.set({ draft: {} });
  return !error;
}

/** @param {Board} board */
async function useTypedTable(board) {
  return !hasTypedTable(board) || useTable(board, { ...board.scene.rules, ...board.local.draft });
}

/**
 * Uses any table that was typed, and waits for its answers.
 * @param {Board} board
 * @returns {Promise<boolean>} False if there is no paper to be had.
 */
async function prepare(board) {
  if (!(await useTypedTable(board))) return false;
  while (!board.scene.page) {
    const { error } = await board.sendInBackground("work");
    if (error || board.closing.signal.aborted) return false;
  }
  return true;
}

/** @param {Board} board */
async function download(board) {
  if (await prepare(board)) await board.send("download");
}

/** @param {Board} board */
async function share(board) {
  if (await useTypedTable(board)) await shareLink(board);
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
  if (!(await prepare(board))) return;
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
