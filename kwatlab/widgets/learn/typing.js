// Typing a word from its meaning or its face.

import { button, textField } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { felt, question, shownAs } from "./word.js";

/** @typedef {import("../shared/board.js").Board} Board */

const LETTERS = ["ą", "ř", "ł"];

/**
 * @param {Board} board
 * @param {any} exercise
 */
export function typeIn(board, { kind, word, verdict }) {
  const { work } = board.local;
  const { drawn, spoken } = shownAs(board, word, kind === "name" ? "face" : "gloss");
  const answer = (/** @type {string} */ text) => board.send("type", { text });
  const check = () => (work.typed?.trim() ? answer(work.typed) : board.focus("input"));
  const keep = (/** @type {string} */ typed) => Object.assign(work, { typed });
  const field = textField(`In Awatese: ${spoken}`, work.typed ?? "", keep, {
    unseenLabel: true,
    maxlength: board.kit.longestAnswer,
    autocapitalize: "none",
    autocorrect: "off",
    enterkeyhint: "done",
    readonly: Boolean(verdict),
    "data-focus": !verdict,
    onEnter: () => !verdict && check(),
  });
  const letters = LETTERS.map((letter, place) =>
    button([letter, h("kbd", { "aria-hidden": true }, place + 1)], () => insert(board, letter), {
      "data-key": place + 1,
      // The field keeps the focus, so that a phone's keyboard stays up.
      onmousedown: (/** @type {Event} */ event) => event.preventDefault(),
    }),
  );
  return [
    question(kind === "name" ? "Type this face’s word" : "Type it in Awatese", false),
    felt(drawn),
    h("div.kw-learn-typing", null, field, !verdict && letters),
    !verdict &&
      h(
        "div.kw-row",
        null,
        button("Check", check, { class: "kw-primary", once: true }),
        button("Show me", () => answer(""), { once: true }),
      ),
  ];
}

/**
 * @param {Board} board
 * @param {string} letter
 */
function insert(board, letter) {
  const input = board.root.querySelector(".kw-learn-typing input");
  input.setRangeText(letter, input.selectionStart, input.selectionEnd, "end");
  board.local.work.typed = input.value;
  input.focus();
}
