// The ways in which a word is shown.

import { die, facePicture } from "../shared/dice.js";
import { h } from "../shared/dom.js";
import { stamp } from "../words/evidence.js";

/** @typedef {import("../shared/board.js").Board} Board */

/**
 * A word's face or numeral, if it has one.
 * @param {Board} board
 * @param {string} word
 * @param {number} [throwId] Makes a face tumble in.
 */
export function emblem({ kit }, word, throwId) {
  const { die: which, number } = kit.words[word];
  if (!which) return number && h("span.kw-token.kw-learn-numeral", { "aria-hidden": true }, number);
  const faces = kit.dice[which];
  if (throwId !== undefined) return die(faces, word, throwId);
  return facePicture(faces.find(({ name }) => name === word));
}

/**
 * A word with its meaning, and apart from that, what it does in the game.
 * @param {Board} board
 * @param {string} word
 */
export function definition(board, word) {
  const { gloss, effect, secondHand } = board.kit.words[word];
  return h(
    "div.kw-learn-definition",
    null,
    emblem(board, word),
    h(
      "p",
      null,
      h("span.kw-word", null, word),
      ` means “${gloss}”. `,
      secondHand && stamp("second-hand"),
      effect && h("small", null, `In the game: ${effect}`),
    ),
  );
}

/**
 * @param {Board} board
 * @param {string} word
 */
export function memoryAid({ kit }, word) {
  const { aid } = kit.words[word];
  return aid && h("p.kw-learn-aid", null, h("b", null, "Our memory aid: "), aid);
}

/**
 * A strip of felt for whatever is being shown or asked about.
 * @param {...import("../shared/dom.js").Child} pieces
 */
export function felt(...pieces) {
  return h("div.kw-felt.kw-learn-felt", null, pieces);
}

/** @param {string} text */
export function large(text) {
  return h("span.kw-word.kw-learn-large", { class: text.length > 10 && "kw-learn-long" }, text);
}

/**
 * One side of a word, as it is drawn and as it is read out.
 * @param {Board} board
 * @param {string} word
 * @param {"word" | "gloss" | "face"} side
 */
export function shownAs(board, word, side) {
  const { gloss, mark, die: which } = board.kit.words[word];
  return {
    word: { drawn: large(word), spoken: word },
    gloss: { drawn: large(`“${gloss}”`), spoken: gloss },
    face: {
      drawn: [emblem(board, word, 0), h("span", null, `${which} die`)],
      spoken: `${mark}, on the ${which} die`,
    },
  }[side];
}

/**
 * @param {string} text
 * @param {boolean} takesFocus
 * @param {string} [subject] What is asked about, for those who do not see the felt.
 */
export function question(text, takesFocus, subject) {
  const unseen = subject && h("span.kw-unseen", null, ` ${subject}`);
  return h("h2", { tabindex: -1, "data-focus": takesFocus }, text, unseen);
}
