// Awatese in the games: English fades for the words that are known, and numbers can be spelt out.

import { checkbox, fold } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { pageAddress } from "../shared/link.js";
import { KNOWN, read, SHOWN, watch, write } from "./storage.js";

/**
 * @typedef {import("../shared/board.js").Board} Board
 * @typedef {{ known: string[], fade: boolean, numbers: boolean, peeks: string[], at?: number }} State
 *   `peeks` are the words whose English was asked for, at the revision `at`.
 */

/**
 * @param {Board} board
 * @returns {State}
 */
function stateOf(board) {
  const { local, scene, closing } = board;
  if (!local.immersion) {
    local.immersion = { known: [], fade: true, numbers: false, ...stored() };
    for (const key of [KNOWN, SHOWN]) {
      watch(key, closing.signal, () =>
        board.set({ immersion: { ...local.immersion, ...stored() } }),
      );
    }
  }
  if (local.immersion.at !== scene.revision) {
    Object.assign(local.immersion, { at: scene.revision, peeks: [] });
  }
  return local.immersion;
}

function stored() {
  const [progress, shown] = [read(KNOWN), read(SHOWN)];
  return {
    known: progress?.version === 1 && Array.isArray(progress.known) ? progress.known : [],
    ...(shown?.version === 1 && { fade: shown.fade === true, numbers: shown.numbers === true }),
  };
}

/**
 * English that gives a word away: a blank once the word is known, until it is tapped.
 * @param {Board} board
 * @param {string | null} word
 * @param {string} text
 * @param {boolean} [tabStop] Off where there are many, since one checkbox brings them all back.
 */
export function english(board, word, text, tabStop = true) {
  const state = stateOf(board);
  if (!state.fade || !state.known.includes(word)) return text;
  const back = state.peeks.includes(word);
  const toggle = () => {
    state.peeks = back ? state.peeks.filter((other) => other !== word) : [...state.peeks, word];
    board.draw();
  };
  // A real button cannot wrap as part of a sentence.
  const props = {
    role: "button",
    tabindex: tabStop ? 0 : -1,
    "aria-expanded": back,
    "aria-label": back ? null : `Show the English for ${word}`,
    onclick: toggle,
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      toggle();
    },
  };
  return h("span.kw-english", props, h("span", null, text));
}

/**
 * A turn's story.
 * @param {Board} board
 * @param {{ phrases: [text: string, word: string | null][] }} line
 * @param {boolean} [tabStop]
 */
export function told(board, { phrases }, tabStop) {
  return phrases.map(([text, word]) => english(board, word, text, tabStop));
}

/**
 * A number's word, if that is wanted and there is one.
 * @param {Board} board
 * @param {number} number
 */
export function numberWord(board, number) {
  const word = stateOf(board).numbers && board.kit.numberWords[number];
  return word && h("span.kw-word.kw-number-word", null, word);
}

/**
 * @param {Board} board
 * @param {"fade" | "numbers"} name
 * @param {string} label
 */
function setting(board, name, label) {
  const state = stateOf(board);
  return checkbox(label, state[name], (on) => {
    state[name] = on;
    write(SHOWN, { version: 1, fade: state.fade, numbers: state.numbers });
    board.draw();
  });
}

/**
 * @param {Board} board
 * @param {string} numbers What this game counts, as in "Token counts".
 * @param {boolean} fades Whether it has English to fade.
 */
export function awateseSettings(board, numbers, fades) {
  const trainer = board.kit.dashboard
    ? h("a", { href: pageAddress("learn.ipynb") }, "the word trainer")
    : "the word trainer";
  return fold(board, "awatese", "Play in Awatese", () =>
    h(
      "div.kw-card",
      null,
      fades && setting(board, "fade", "Fade the English for words I know"),
      fades &&
        h("p.kw-hint", null, "Learn them in ", trainer, ". Tap a blank to bring its English back."),
      setting(board, "numbers", `${numbers} in Awatese`),
      h("p.kw-hint", null, "Words are known for 1 to 19. Those above three are second-hand."),
    ),
  );
}
