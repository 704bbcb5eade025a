// Terms found in whatever a view draws, and the card that gives one's picture and meaning.

import { button } from "../shared/controls.js";
import { facePicture } from "../shared/dice.js";
import { h } from "../shared/dom.js";
import { guideOf } from "./guide.js";

/**
 * @typedef {import("./parts.js").Board} Board
 * @typedef {import("./guide.js").Term} Term
 * @typedef {import("../shared/dom.js").Spec} Spec
 * @typedef {object} Within What kind of place a text is in.
 * @property {boolean} [closed] In a control or a drawing, whose terms are listed underneath.
 * @property {boolean} [caption] Under a die, where there is room to press only the face's name.
 * @property {Set<string>} [seen] In a table, which marks each term once.
 */

const CLOSED = new Set(["a", "button", "label", "select", "svg"]);
// A pupil's own words, and what only a screen reader gets.
const isLeftAlone = (/** @type {Spec} */ { tag, props }) =>
  tag === "bdi" || /\bkw-unseen\b/.test(props.class);

/**
 * @param {Spec} node
 * @param {Within} outer
 * @returns {Within}
 */
function entering({ tag, props }, { closed, caption, seen }) {
  const isDrawing = props.role === "img" || /\bkw-(table|grid)\b/.test(props.class);
  return {
    closed: closed || isDrawing || props["aria-hidden"] || CLOSED.has(tag),
    caption: caption || /\bkw-(captioned|face-key)\b/.test(props.class),
    seen: tag === "table" || props.role === "table" ? new Set() : seen,
  };
}

/** @type {WeakMap<Term[], RegExp>} */
const finders = new WeakMap();

/**
 * One group for each term.
 * @param {Term[]} terms
 */
function finder(terms) {
  if (!finders.has(terms)) {
    const groups = terms.map(({ pattern }) => `(${pattern})`).join("|");
    finders.set(terms, new RegExp(`(?<![\\p{L}\\d_])(?:${groups})(?![\\p{L}\\d_])`, "giu"));
  }
  return /** @type {RegExp} */ (finders.get(terms));
}

/**
 * @param {Term[]} terms
 * @param {string} text
 */
function found(terms, text) {
  return [...text.matchAll(finder(terms))].map((match) => ({
    term: terms[match.slice(1).findIndex((group) => group !== undefined)],
    start: match.index,
    end: match.index + match[0].length,
  }));
}

/**
 * The same element, with the first use of each term in each piece of text made into a button.
 * @param {Board} board
 * @param {Spec} spec
 * @param {Term} [explained] A term to leave as it is, in its own meaning.
 * @returns {Spec}
 */
export function withTerms(board, spec, explained) {
  const { terms } = guideOf(board);
  if (!terms.length) return spec;
  /** @type {Set<Term>[]} */
  const [marked, shutIn] = [new Set(), new Set()];

  const markText = (/** @type {string} */ text, /** @type {Within} */ within) => {
    const pieces = [];
    const seen = within.seen ?? new Set();
    let from = 0;
    for (const { term, start, end } of found(terms, text)) {
      // A plural is the same word again, but another name for the term is not.
      const word = text.slice(start, end).toLowerCase().replace(/s$/, "");
      const isCramped = within.caption && end - start < text.length;
      if (within.closed) shutIn.add(term);
      if (within.closed || isCramped || term === explained || seen.has(word)) continue;
      seen.add(word);
      marked.add(term);
      pieces.push(text.slice(from, start), termButton(board, term, text.slice(start, end)));
      from = end;
    }
    // One child stays one child, so that its siblings keep their elements, and the focus.
    return pieces.length ? h("span", null, pieces, text.slice(from)) : text;
  };
  /** @returns {Spec} */
  const mark = (/** @type {Spec} */ node, /** @type {Within} */ outer) => {
    if (isLeftAlone(node)) return node;
    const within = entering(node, outer);
    const inner = (/** @type {Spec | string} */ child) =>
      typeof child === "string" ? markText(child, within) : mark(child, within);
    return { ...node, children: node.children.map(inner) };
  };

  const whole = mark(spec, {});
  const left = terms.filter((term) => shutIn.has(term) && !marked.has(term));
  return left.length ? { ...whole, children: [...whole.children, wordList(board, left)] } : whole;
}

/** @param {Board} board */
function cardOf(board) {
  return /** @type {HTMLDialogElement} */ (board.root.querySelector(".kw-word-card"));
}

/**
 * Not a real button, which could not break across lines like the words round it.
 * @param {Board} board
 * @param {Term} term
 * @param {string} text
 */
function termButton(board, { name }, text) {
  const open = () => {
    board.set({ word: name });
    const card = cardOf(board);
    if (!card.open) card.showModal();
    card.querySelector("button")?.focus();
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    open();
  };
  const props = { role: "button", tabindex: 0, "aria-haspopup": "dialog", "data-term": name };
  return h("span.kw-term", { ...props, onclick: open, onkeydown }, text);
}

/**
 * @param {Board} board
 * @param {Term[]} terms
 */
export function wordList(board, terms) {
  const words = terms.map((term) => [" ", termButton(board, term, term.name)]);
  return h("p.kw-hint.kw-word-list", null, "Look up:", words);
}

/** @param {Board} board */
export function lookUpHint(board) {
  const hint = "Tap an underlined word to see what it means.";
  return guideOf(board).terms.length > 0 && h("p.kw-hint", null, hint);
}

/**
 * The card for the term last pressed. A page that draws terms holds one of these.
 * @param {Board} board
 */
export function wordCard(board) {
  const term = guideOf(board).terms.find(({ name }) => name === board.local.word);
  if (!term) return null;
  const close = () => cardOf(board).close();
  // Only a press on the backdrop has the dialog itself as its target.
  const onclick = (/** @type {MouseEvent} */ event) => {
    if (event.target === event.currentTarget) close();
  };
  return h(
    "dialog.kw-word-card",
    { "aria-label": term.name, onclick },
    h(
      "div.kw-stack",
      null,
      h("b.kw-word", null, term.name),
      picture(board, term),
      h("div", { role: "status" }, withTerms(board, h("p", null, term.meaning), term)),
      button("Close", close),
    ),
  );
}

/**
 * @param {Board} board
 * @param {Term} term
 */
function picture(board, { dice, picture: drawing }) {
  if (drawing) {
    const src = `data:image/svg+xml,${encodeURIComponent(drawing.svg)}`;
    return h("div.kw-felt", null, h("img.kw-word-picture", { src, alt: drawing.alt }));
  }
  const faces = dice?.map(([die, name]) => {
    const face = board.kit.faces[die].find(
      (/** @type {{ name: string }} */ one) => one.name === name,
    );
    return h("figure", null, facePicture(face), dice.length > 1 && h("figcaption", null, name));
  });
  return faces && h("div.kw-felt", { class: faces.length > 3 && "kw-whole-die" }, faces);
}
