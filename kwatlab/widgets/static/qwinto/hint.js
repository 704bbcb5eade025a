// The coach's hint: each choice's expected final score, and a reason.

import { button, fold } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { signed } from "./sheet.js";

/**
 * @typedef {import("../shared/board.js").Board} Board
 * @typedef {{ move: string, expected: string, best: boolean, exact: boolean, reason: string }} Advice
 */

const LISTED = 3;
const WORDS = { reroll: "roll again", miss: "mark a miss" };

/**
 * A move as it is said.
 * @param {string} move
 */
export function spoken(move) {
  const words = WORDS[move] ?? move.replaceAll("-", "−");
  return words[0].toUpperCase() + words.slice(1);
}

/** @param {Board} board */
export function hintButton(board) {
  const { hint, mayHint } = board.scene;
  function toggle() {
    board.local.trying = null;
    board.send("hint", { shown: !hint });
  }
  const props = { class: "kw-q-lesser kw-q-ask", "aria-pressed": Boolean(hint), once: true };
  return mayHint && button("Hint", toggle, props);
}

/**
 * @param {Board} board
 * @param {string} [tried] A move that is listed however poor it is.
 */
export function hintPanel(board, tried) {
  const { hint, chosen } = board.scene;
  if (!hint) return h("div.kw-unseen", { role: "status" });
  const listed = hint.filter(({ move }, n) => n < LISTED || move === chosen || move === tried);
  const others = hint.filter((advice) => !listed.includes(advice));
  const list = (/** @type {Advice[]} */ some) =>
    h(
      "ul.kw-q-advice",
      null,
      some.map((advice) => adviceLine(advice, advice.move === chosen)),
    );
  return h(
    "div.kw-card.kw-stack.kw-q-coach",
    { role: "status" },
    h("h2", null, "Expected final score"),
    list(listed),
    others.length > 0 && fold(board, "allAdvice", `${others.length} more`, () => list(others)),
    h(
      "p.kw-hint",
      null,
      "Each is the average over many games from here, if you then play as the coach would.",
    ),
  );
}

/**
 * @param {Advice} advice
 * @param {boolean} chosen
 */
function adviceLine({ move, expected, best, exact, reason }, chosen) {
  const tags = [best && "★ best", chosen && "your choice"];
  return h(
    "li",
    { "data-best": best },
    h(
      "div.kw-q-worth",
      null,
      h("b", null, signed(expected)),
      " ",
      h("small", null, exact ? "exact" : "estimated"),
    ),
    h(
      "div",
      null,
      h("b", null, spoken(move)),
      tags.map((tag) => tag && [" ", h("small.kw-q-tag", null, tag)]),
      h("p", null, reason),
    ),
  );
}
