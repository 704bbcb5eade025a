// A seat at a table, or a shared screen, for any game.

import { widget } from "../shared/board.js";
import { anyGame } from "./any-game.js";
import { kwat } from "./kwat.js";
import { cards, dice } from "./qwinto.js";
import { nudge } from "./status.js";

/**
 * @typedef {import("../shared/board.js").Board} Board
 * @typedef {Pick<import("../shared/board.js").Design, "view" | "afterDraw">} Drawing
 */

/** @type {Record<string, Drawing>} */
const DRAWINGS = { kwat, dice, cards, any: anyGame };

export const seat = {
  label: "The table",
  /** @param {Board} board */
  view: (board) => DRAWINGS[board.kit.view].view(board),
  /** @param {Board} board */
  afterDraw(board) {
    nudge(board);
    DRAWINGS[board.kit.view].afterDraw?.(board);
  },
};

export default widget(seat);
