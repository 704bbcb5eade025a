// What the views of questions and activities share.

import { button } from "../shared/controls.js";
import { captionedDie } from "../shared/dice.js";
import { h } from "../shared/dom.js";

/**
 * @typedef {import("../shared/board.js").Board} Board
 * @typedef {import("../shared/dom.js").Child} Child
 * @typedef {{ kind: string, key: string, prompt: string, done: boolean } & Record<string, any>} Part
 */

/**
 * @param {Board} board
 * @param {Part} part
 * @param {unknown} move
 * @param {"do" | "repeat"} [action]
 */
export async function act(board, { key }, move, action = "do") {
  const reply = await board.send(action, { key, move });
  // A finished part loses its buttons, so the keyboard carries on from the part itself.
  if (document.activeElement === document.body) {
    board.root.querySelector(`[data-part="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
  }
  return reply;
}

/**
 * The main button of a part.
 * @param {Board} board
 * @param {Part} part
 * @param {string} label
 * @param {unknown} move
 */
export function mainButton(board, part, label, move) {
  return button(label, () => act(board, part, move), { class: "kw-primary", once: true });
}

/**
 * A button on which every tap counts, however quick.
 * @param {Board} board
 * @param {Part} part
 * @param {string} label
 * @param {unknown} move
 * @param {import("../shared/dom.js").Props} [props]
 */
export function rollButton(board, part, label, move, props = { class: "kw-primary" }) {
  return button(label, () => act(board, part, move, "repeat"), props);
}

/**
 * What a pupil has entered in a part and not yet sent, and a function that changes it.
 * @template T
 * @param {Board} board
 * @param {Part} part
 * @param {T} blank
 * @returns {[T, (changes: Partial<T>) => void]}
 */
export function draft(board, { key }, blank) {
  // On the shelf, each piece has drafts of its own.
  const name = `draft ${board.journal ? "" : board.scene.edition} ${key}`;
  const now = () => board.local[name] ?? blank;
  return [now(), (changes) => board.set({ [name]: { ...now(), ...changes } })];
}

const SIGNS = { right: "✓", wrong: "✗", note: "→" };
const OPENINGS = { right: "Right. ", wrong: "Not yet. ", note: "" };

/**
 * A reply to the pupil. It is always there, so that screen readers hear it change.
 * @param {"right" | "wrong" | "note"} tone
 * @param {Child} text
 */
export function feedback(tone, text) {
  return h(
    "div.kw-feedback",
    { role: "status" },
    text &&
      h(
        `p.kw-said-${tone}`,
        null,
        h("b", { "aria-hidden": true }, SIGNS[tone]),
        h("span", null, h("b", null, OPENINGS[tone]), text),
      ),
  );
}

/**
 * The reply to something that is checked, and may be shown instead.
 * @param {Part} part
 */
export function marking({ right, done, feedback: text }) {
  return feedback(right ? "right" : done ? "note" : "wrong", text);
}

/**
 * Dice on felt.
 * @param {Board} board
 * @param {string[]} looks Which of the kit's dice they are.
 * @param {string[] | null} faces
 * @param {number | null} throwId
 * @param {Record<string, any>} [part] It may have `ownFaces`, and may ask not to be `glossed`.
 */
export function feltDice(board, looks, faces, throwId, part = {}) {
  const { ownFaces = board.kit.faces, glossed = true } = part;
  const dice = looks.map((look, n) => {
    // Only Kwąt's faces have glosses, and the glossary knows its dice by their whole names.
    const name = ownFaces[look][0].gloss ? `${look} die` : look;
    return captionedDie(ownFaces[look], faces?.[n] ?? null, throwId, name, ({ gloss }) =>
      glossed ? gloss : gloss && name,
    );
  });
  return h("div.kw-felt.kw-lesson-felt", null, dice);
}

/**
 * @param {string} label
 * @param {number} value
 * @param {(value: number) => unknown} onSlide
 * @param {import("../shared/dom.js").Props} props
 */
export function slider(label, value, onSlide, props) {
  const oninput = (/** @type {any} */ event) => onSlide(Number(event.target.value));
  return h("input.kw-lesson-slider", {
    type: "range",
    "aria-label": label,
    ...props,
    value,
    oninput,
  });
}

/** @param {number} place */
export function letter(place) {
  return String.fromCharCode(65 + place);
}

/**
 * @param {number[]} places
 * @param {number} place
 */
export function toggled(places, place) {
  return places.includes(place) ? places.filter((other) => other !== place) : [...places, place];
}
