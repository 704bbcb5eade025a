// A seat at a Kwąt table.

import { kwatTable, roster } from "../kwat/table.js";
import { AIM, howToPlay, lastRoll, passButton } from "../kwat/tray.js";
import { awateseSettings, numberWord, told } from "../learn/immersion.js";
import { button, fold } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { move } from "../stepper/timeline.js";
import { uncalledRoll } from "./calling.js";
import { afterwards, banner, isMyMove, lastTurns, seatNote } from "./status.js";

/** @typedef {import("../shared/board.js").Board} Board */

/** @param {Board} board */
function view(board) {
  const { seat, revision, calling, throwId, log, story } = board.scene;
  const table = { ...board.scene.table, nearest: seat ?? 0 };
  const notes = [...table.hands.keys()].map((one) => seatNote(board, one));
  const spelt = (/** @type {any} */ _, /** @type {number} */ tokens) => numberWord(board, tokens);
  const tray = calling
    ? uncalledRoll(board)
    : [moves(board), lastRoll(board, throwId, log[0] ? told(board, log[0]) : `${story} ${AIM}`)];
  const folds = [
    lastTurns(board, (line) => told(board, line, false)),
    fold(board, "help", "How to play", () => howToPlay(board)),
    awateseSettings(board, "Token counts", true),
  ];
  return [
    banner(board, calling ? "Call your roll" : "Your turn"),
    h(
      "div.kw-columns.kw-t-kwat",
      { "data-shared": seat === null },
      h("div", null, kwatTable(table, revision, notes, spelt)),
      h(
        "div.kw-stack",
        null,
        afterwards(board),
        h("div.kw-card.kw-stack.kw-tray", null, tray),
        h("div", null, folds),
      ),
    ),
    roster(table, spelt),
  ];
}

/**
 * The buttons stay in their place while others play, so that nothing jumps under a thumb.
 * @param {Board} board
 */
function moves(board) {
  const { seat, winners, table } = board.scene;
  if (seat === null || winners) return null;
  const label = table.hands[seat] ? "Roll" : "You are out";
  const look = { class: "kw-primary", once: true, off: !isMyMove(board) };
  return h(
    "div.kw-row.kw-moves",
    null,
    button(label, () => move(board, "roll"), look),
    table.hands[seat] > 0 && passButton(board, look.off),
  );
}

export const kwat = { view };
