// A seat at any game on the protocol.

import { gameTable, moveButtons } from "../game/position.js";
import { h } from "../shared/dom.js";
import { move } from "../stepper/timeline.js";
import { afterwards, banner, isMyMove, lastTurns } from "./status.js";

/** @param {import("../shared/board.js").Board} board */
function view(board) {
  const { position, revision, story } = board.scene;
  const moves = isMyMove(board) && moveButtons(board, position, (text) => move(board, text));
  return [
    banner(board),
    h(
      "div.kw-columns",
      null,
      gameTable(board, position, revision),
      h(
        "div.kw-stack",
        null,
        afterwards(board),
        h("div.kw-card.kw-stack", null, moves && h("div.kw-row", null, moves), h("p", null, story)),
        lastTurns(board),
      ),
    ),
  ];
}

export const anyGame = { view };
