// The Qwinto score pad.

import { widget } from "../shared/board.js";
import { button, moveByArrows } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { felt } from "./felt.js";
import { playersFold, typingFold } from "./pad-forms.js";
import { outcome } from "./papers.js";
import { paperSheet, signed } from "./sheet.js";

/** @typedef {import("../shared/board.js").Board} Board */

/** @param {Board} board */
function view(board) {
  const { names, sheets, seat, total, cells, winners } = board.scene;
  const sheet = sheets[seat];
  /** @param {number} cell */
  function erase(cell) {
    board.set({ erasing: false });
    if (sheet.values[cell]) board.send("erase", { cell });
  }
  const pen = {
    lit: board.local.erasing ? [] : cells,
    total,
    write: (/** @type {number} */ cell) => board.send("write", { cell }),
    tap: board.local.erasing ? erase : undefined,
  };
  const title = `${names}` === "Player 1" ? "Qwinto" : h("bdi", null, names[seat]);
  return h(
    "div.kw-q-layout",
    null,
    felt(heading(board), numbers(board), h("div.kw-row.kw-q-buttons", null, buttons(board))),
    h("div.kw-stack.kw-q-sheets", null, tabs(board), paperSheet(board, sheet, { title, pen })),
    h(
      "div.kw-stack",
      null,
      h(
        "div.kw-row",
        null,
        button("Take a miss back", () => markMisses(board, -1), { off: !sheet.misses, once: true }),
        !winners && button("Start again", () => startAgain(board), { once: true }),
      ),
      h("div", null, playersFold(board), typingFold(board)),
    ),
  );
}

/** @param {Board} board */
function heading(board) {
  const { names, seat, total, cells, marked, ending, winners } = board.scene;
  if (board.local.erasing) return "Tap the number to rub out";
  if (winners) return outcome(board);
  const last = ending ? "Last turn. " : "";
  if (marked.includes(seat)) {
    return ending ? `${last}The others may still write` : `Who else writes ${total}?`;
  }
  if (!total) return `${last}Which total was announced?`;
  const task = cells.length ? `Tap a green cell for ${total}` : `${total} fits nowhere`;
  return names.length > 1 ? [last, h("bdi", null, names[seat]), `: ${task.toLowerCase()}`] : task;
}

/**
 * Everyone's score. A tap brings that player's sheet to the front.
 * @param {Board} board
 */
function tabs(board) {
  const { names, sheets, seat, marked, winners } = board.scene;
  const tab = (/** @type {string} */ name, /** @type {number} */ who) => {
    const [sign, meaning, shown] = winners
      ? ["★", "winner", winners.includes(who)]
      : ["✓", "done", marked.includes(who)];
    const label = [
      h("bdi", null, name),
      h("b", null, signed(sheets[who].score)),
      shown && h("span", { role: "img", "aria-label": meaning }, sign),
    ];
    return button(label, () => board.send("seat", { seat: who }), { "aria-pressed": who === seat });
  };
  const props = { role: "group", "aria-label": "Whose sheet" };
  return names.length > 1 && h("div.kw-segments.kw-q-tabs", props, names.map(tab));
}

/** @param {Board} board */
function numbers(board) {
  const { total, marked, winners } = board.scene;
  const keys = board.kit.numbers.map((/** @type {number} */ number) => {
    const pressed = number === total;
    const choose = () => {
      board.local.erasing = false;
      // Once somebody has written it, the same total can only be the next turn's.
      board.send("total", { total: pressed && !marked.length ? null : number });
    };
    return button(number, choose, { "aria-pressed": pressed, once: true, off: Boolean(winners) });
  });
  const props = { role: "group", "aria-label": "Total", onkeydown: moveByArrows };
  return h("div.kw-q-numbers", props, keys);
}

/** @param {Board} board */
function buttons(board) {
  const { ending, winners } = board.scene;
  const { erasing } = board.local;
  const main = { class: "kw-primary kw-q-lesser", once: true };
  const lesser = { class: "kw-q-lesser", once: true };
  const miss = `Mark a miss (−${board.kit.missCost})`;
  return [
    winners
      ? button("Start again", () => startAgain(board), main)
      : button(miss, () => markMisses(board, 1), main),
    ending && !winners && button("Finish", () => board.send("finish"), lesser),
    button("Rub out", () => board.set({ erasing: !erasing }), {
      ...lesser,
      "aria-pressed": Boolean(erasing),
    }),
  ];
}

/** @param {Board} board */
function startAgain(board) {
  board.local.typed = {};
  board.send("clear");
}

/**
 * @param {Board} board
 * @param {number} more
 */
function markMisses(board, more) {
  const { sheets, seat } = board.scene;
  board.send("misses", { misses: sheets[seat].misses + more });
}

export default widget({ label: "Qwinto score pad", view, local: () => ({ typed: {} }) });
