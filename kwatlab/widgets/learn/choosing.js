// Exercises answered by tapping: one of several options, or pairs.

import { button, moveByArrows } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { definition, emblem, felt, question, shownAs } from "./word.js";

/** @typedef {import("../shared/board.js").Board} Board */

/** For each kind: the question, what is shown of the word, and what the options show. */
export const QUESTIONS = {
  meaning: ["What does it mean?", "word", "gloss"],
  effect: ["What does it do in the game?", "word", "effect"],
  face: ["Which word is this face?", "face", "word"],
  word: ["Which word means this?", "gloss", "word"],
  alike: ["Look closely: which word is it?", "gloss", "word"],
};

/**
 * @param {Board} board
 * @param {any} exercise
 */
export function choose(board, { kind, word, options, verdict, mistaken }) {
  const [text, shown, offered] = QUESTIONS[kind];
  const buttons = options.map((/** @type {string} */ option, /** @type {number} */ place) => {
    const mark = verdict && (option === word ? "✓" : option === mistaken && "✕");
    const label = offered === "word" ? wordLabel(option) : board.kit.words[option][offered];
    return button(
      [h("kbd", { "aria-hidden": !mark }, mark || place + 1), label],
      () => board.send("pick", { option }),
      { off: Boolean(verdict), once: true, "data-mark": mark, "data-key": place + 1 },
    );
  });
  const giveUp = () => board.send("pick", { option: null });
  const lesser = { class: "kw-primary kw-learn-lesser", once: true };
  const { drawn, spoken } = shownAs(board, word, shown);
  return [
    question(text, !verdict, spoken),
    felt(drawn),
    h("div.kw-learn-options", { onkeydown: moveByArrows }, buttons),
    !verdict && h("div.kw-row", null, button("Show me", giveUp, lesser)),
  ];
}

/**
 * @param {Board} board
 * @param {any} exercise
 */
export function matchUp(board, { options, partners, matched, mistaken, verdict }) {
  const { work } = board.local;
  const tile = (/** @type {"word" | "partner"} */ side, /** @type {string} */ word) => {
    const done = matched.includes(word);
    const label =
      side === "word" ? wordLabel(word) : [emblem(board, word), board.kit.words[word].gloss];
    return button([done && "✓", label], () => pick(board, { ...work, [side]: word }), {
      off: done,
      "aria-pressed": work[side] === word,
      "data-mark": done && "✓",
    });
  };
  const rows = options.map((/** @type {string} */ word, /** @type {number} */ row) => [
    tile("word", word),
    tile("partner", partners[row]),
  ]);
  return [
    question("Match each word to its meaning", !verdict),
    h("div.kw-learn-options.kw-learn-pairs", { onkeydown: moveByArrows }, rows),
    mistaken &&
      h(
        "div.kw-stack.kw-learn-verdict",
        { "data-verdict": "wrong" },
        h("h3", null, "✕ Not a pair"),
        definition(board, mistaken),
      ),
  ];
}

/**
 * @param {Board} board
 * @param {{ word?: string, partner?: string }} pair
 */
function pick(board, pair) {
  const whole = pair.word && pair.partner;
  board.set({ work: whole ? {} : pair });
  if (whole) board.send("pair", pair);
}

/** @param {string} word */
function wordLabel(word) {
  return h("span.kw-word", null, word);
}

/**
 * A digit presses the control that shows it.
 * @param {KeyboardEvent & { currentTarget: HTMLElement }} event
 */
export function pressNumbered(event) {
  if (!/^\d$/.test(event.key) || event.ctrlKey || event.altKey || event.metaKey) return;
  const control = event.currentTarget.querySelector(`[data-key="${event.key}"]`);
  if (control) event.preventDefault();
  control?.click();
}
