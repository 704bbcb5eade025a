// A word that can be tapped, to bring up its card.

import { button } from "../shared/controls.js";
import { facePicture } from "../shared/dice.js";
import { h } from "../shared/dom.js";

/**
 * @typedef {import("../shared/board.js").Board} Board
 * @typedef {{ word: string, gloss: string, topic: string, language: string,
 *   number: number | null }} Entry
 */

/**
 * @param {Board} board
 * @param {string} word
 */
export function wordTile(board, word) {
  const { dice, entries } = board.kit;
  /** @type {Entry} */
  const { gloss, topic, language } = entries.find((entry) => entry.word === word);
  const face = [...dice.acting, ...dice.counting].find(({ name }) => name === word);
  const meaning = topic === "other language" ? `${gloss}, in ${language}` : gloss;
  const text = h("span", null, h("span.kw-word", null, word), " ", h("small", null, meaning));
  return button([face && facePicture(face), text], () => choose(board, word), {
    class: "kw-word-tile",
    "aria-pressed": word === board.scene.card.word,
  });
}

/**
 * @param {Board} board
 * @param {string} word
 */
function choose(board, word) {
  board.local.tapped = word;
  if (word === board.scene.card.word) replay(board);
  else board.send("choose", { word });
}

/**
 * Waits for the tapped word's card to be drawn, since its height decides how far to scroll.
 * @param {Board} board
 */
export function revealTapped(board) {
  if (board.local.tapped !== board.scene.card.word) return;
  board.local.tapped = null;
  revealCard(board);
}

/** @param {Board} board */
export function replay(board) {
  board.set({ replays: board.local.replays + 1 });
}

/**
 * On a phone the card takes the screen. Beside the tiles, it is enough that its word is in view.
 * @param {Board} board
 */
export function revealCard({ root }) {
  const card = root.querySelector(".kw-word-card");
  if (!card) return;
  const alone = card.offsetWidth === card.parentElement.offsetWidth;
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const behavior = still ? "auto" : "smooth";
  if (alone) card.scrollIntoView({ block: "start", behavior });
  else card.querySelector(".kw-word-head").scrollIntoView({ block: "nearest", behavior });
}
