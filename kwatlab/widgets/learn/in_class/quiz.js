// A question of the quiz, as the projector and the phones both put it.

import { h } from "../../shared/dom.js";
import { QUESTIONS } from "../choosing.js";
import { felt, question, shownAs } from "../word.js";

/**
 * @typedef {import("../../shared/board.js").Board} Board
 * @typedef {{ kind: "face" | "meaning" | "word", word: string, options: string[] }} Question
 */

/**
 * @param {Board} board
 * @param {Question} asking
 */
export function asked(board, { kind, word }) {
  const [text, shown] = QUESTIONS[kind];
  const { drawn, spoken } = shownAs(board, word, /** @type {"word" | "gloss" | "face"} */ (shown));
  return [question(text, true, spoken), felt(drawn)];
}

/**
 * @param {Board} board
 * @param {Question} asking
 * @param {string} option
 */
export function optionLabel({ kit }, { kind }, option) {
  return kind === "meaning" ? kit.words[option].gloss : h("span.kw-word", null, option);
}
