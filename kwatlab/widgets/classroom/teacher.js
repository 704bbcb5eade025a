// The teacher's page, made for a projector.

import { overSocket } from "../hosts/socket.js";
import { fetchGuide } from "../lesson/guide.js";
import { block, heldBack, lesson } from "../lesson/main.js";
import { wordCard } from "../lesson/words.js";
import { widget } from "../shared/board.js";
import { button, card, dataTable } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { copyLink } from "../shared/link.js";
import { counted } from "../shared/numbers.js";
import { copiesCard, copyNotes, forgetCopy, keepCopies } from "./copies.js";
import { handInForm, keepReceipts, roundForm } from "./forms.js";
import { answers, experiment, predictions } from "./results.js";
import { tabbed } from "./tabs.js";

/** @typedef {import("../shared/board.js").Board} Board */

const TABS = {
  Join: door,
  Lesson: demonstration,
  Predictions: predictions,
  Results: experiment,
  Answers: answers,
  "Set up": setUp,
};

/** @param {Board} board */
function view(board) {
  const { pooled, paused, round, trouble } = board.scene;
  const pause = () => board.send("pause", { on: !paused });
  return [
    h(
      "div.kw-class-bar",
      null,
      h("h2", null, pooled.title, round > 1 && h("span.kw-hint", null, ` Round ${round}`)),
      h(
        "p.kw-class-status",
        null,
        paused && h("b.kw-class-paused", null, "Paused"),
        h("b", { role: "status" }, `${joined(board)} joined`),
        h("span", null, "Code ", h("b", null, spaced(board.scene.door.code))),
      ),
    ),
    trouble && h("p.kw-note.kw-error", { role: "alert" }, trouble),
    copyNotes(board, !joined(board)),
    track(board),
    tabbed(board, TABS, button(paused ? "Carry on" : "Pause", pause, { once: true })),
  ];
}

/** @param {Board} board */
function joined({ scene }) {
  return scene.atStep.reduce((sum, pupils) => sum + pupils);
}

/** @param {string} code */
function spaced(code) {
  return `${code.slice(0, 3)} ${code.slice(3)}`;
}

/** @param {Board} board */
function track(board) {
  const { steps, step, atStep, doneAtStep, revealStep, pooled } = board.scene;
  const stops = steps.map(({ title }, n) => {
    const hidden = n >= revealStep && !pooled.revealed;
    const here = counted(atStep[n], "pupil") + (doneAtStep[n] ? `, ${doneAtStep[n]} done` : "");
    const label = [
      h("span", null, `${n + 1}. ${title}`),
      h("small", null, atStep[n] ? here : hidden ? "after the reveal" : "–"),
      h("i", { style: { width: `${(100 * atStep[n]) / (joined(board) || 1)}%` } }),
    ];
    return button(label, () => board.send("go", { step: n }), {
      title: "Move everyone here",
      class: hidden && "kw-class-hidden",
      "aria-label": `Move everyone to step ${n + 1}: ${title}. Now there: ${here}`,
      "aria-current": n === step ? "step" : null,
    });
  });
  return h("div.kw-class-track", { role: "group", "aria-label": "Steps" }, stops);
}

/** @param {Board} board */
function door(board) {
  const { address, code, link, expected, size, outline } = board.scene.door;
  const { isHosted } = board.kit;
  const qr = { viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": "QR code to join" };
  return [
    h(
      "div.kw-felt.kw-class-door",
      null,
      h("svg", qr, h("path", { d: outline })),
      h(
        "div.kw-stack",
        null,
        h("p", null, "Scan the square, or open"),
        h(
          "b.kw-class-address",
          { class: isHosted && "kw-class-long" },
          address.replace(/^https?:\/\/|\/$/g, ""),
        ),
        h("p", null, "and type"),
        h("b.kw-word.kw-class-code", null, spaced(code)),
        h(
          "div.kw-class-crowd",
          { "aria-hidden": true },
          Array.from({ length: joined(board) }, () => h("i.kw-dot")),
        ),
        h("p", null, `✓ Ready for ${expected ? counted(expected, "pupil") : "your class"}`),
      ),
    ),
    h(
      "div.kw-row",
      null,
      button("Copy the pupils’ link", () => copyLink(board, link, "It lets a pupil straight in.")),
      h(
        "p.kw-hint",
        null,
        "Choose another lesson under Set up. Press a step above to move everyone to it.",
      ),
    ),
  ];
}

/** @param {Board} board */
function demonstration(board) {
  const { held, body, step, progress } = board.scene;
  if (held === "working") return heldBack("One moment", "Working out the answer.", progress);
  if (held) return heldBack("Not yet", "“Reveal the answer” opens this step for everyone.");
  const blocks = body.map((/** @type {any} */ part) => {
    if (part.kind === "Verdict") return predictions(board);
    const solve = () => board.send("solve", { key: part.key });
    const solvable = !part.done && ["Paint", "Question"].includes(part.kind);
    return [block(board, part), solvable && h("div", null, button("Show this answer", solve))];
  });
  return h("div.kw-stack", { key: step }, wordCard(board), blocks);
}

/** @param {Board} board */
function setUp(board) {
  return h(
    "div.kw-columns",
    null,
    roundForm(board, "Join", { class: "kw-primary" }),
    h("div.kw-stack", null, classes(board), copiesCard(board), handInForm(board)),
  );
}

/** @param {Board} board */
function classes(board) {
  const rows = board.scene.classes.map(({ id, code, started, lesson: key, pupils, open }) => [
    [started, h("div.kw-hint", null, board.kit.lessons.find((one) => one.key === key).title)],
    pupils,
    open ? h("b", null, "Open now") : classButtons(board, id, { code, started }),
  ]);
  return card(
    "Classes",
    dataTable("Classes", ["Class", "Pupils", "Results"], rows),
    h(
      "div.kw-row",
      null,
      button("Start a new class", () => board.send("new class"), { once: true }),
      h("span.kw-hint", null, "It gets a new code. This one is kept."),
    ),
  );
}

/**
 * @param {Board} board
 * @param {number} which
 * @param {{ code: string, started: string }} copy
 */
function classButtons(board, which, copy) {
  const ask = (/** @type {number | null} */ deleting) => () => board.set({ deleting });
  const send = (/** @type {string} */ action) => () => board.send(action, { which });
  const erase = async () => (await send("delete")()).error || forgetCopy(board, copy);
  const buttons =
    board.local.deleting === which
      ? [button("Keep", ask(null)), button("Delete for ever", erase, { once: true })]
      : [button("Reopen", send("reopen"), { once: true }), button("Delete", ask(which))];
  return h("div.kw-row.kw-class-buttons", null, buttons);
}

overSocket(
  widget({
    ...lesson,
    label: "Teacher’s page",
    local: () => ({ ...lesson.local?.(), tab: "Join" }),
    drafts: ["codes", "plan"],
    open: keepCopies,
    view,
    afterDraw: fetchGuide,
    onReply: keepReceipts,
  }),
);
