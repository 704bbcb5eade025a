// A pupil's page in a round of games: their seat, or the wait for one.

import { overSocket } from "../hosts/socket.js";
import { widget } from "../shared/board.js";
import { h } from "../shared/dom.js";
import { seat } from "../table/main.js";

/** @typedef {import("../shared/board.js").Board} Board */

/** @param {Board} board */
function view(board) {
  const { paused, tableNumber, deal, note, waitingNote, names, winners } = board.scene;
  if (paused) return waiting("Paused", "Look up. Your game is safe.");
  if (!tableNumber) return waiting("You are in", waitingNote);
  const where = names.length > 1 && h("b", null, `Table ${tableNumber}${note && "."} `);
  return [
    h("p.kw-hall-note", { role: "status", "data-over": Boolean(winners && note) }, where, note),
    // The key keeps one table's tokens from flying to another's.
    h("div.kw-stack", { key: `${deal} ${tableNumber}` }, seat.view(board)),
  ];
}

/**
 * @param {string} title
 * @param {string} text
 */
function waiting(title, text) {
  return h(
    "div.kw-felt.kw-hall-waiting",
    { role: "status" },
    h("h2", null, title),
    h("p", null, text),
  );
}

/** @param {Board} board */
function afterDraw(board) {
  if (board.scene.tableNumber && !board.scene.paused) seat.afterDraw(board);
}

overSocket(widget({ ...seat, view, afterDraw }));
