// The coach's hint: each choice's worth, and a reason.

import { button, fold } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { adviceList } from "./advice.js";

/** @typedef {import("../shared/board.js").Board} Board */

const LISTED = 3;
const SCORES = [
  "Expected final score",
  "Each is the average over many games from here, if you then play as the coach would.",
];
const COSTS = [
  "Points behind the best choice",
  "Each is what the choice loses on average, if you then play as the coach would.",
];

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
  const [title, meaning] = board.kit.dice ? SCORES : COSTS;
  return h(
    "div.kw-card.kw-stack.kw-q-coach",
    { role: "status" },
    h("h2", null, title),
    adviceList(listed, chosen),
    others.length > 0 &&
      fold(board, "allAdvice", `${others.length} more`, () => adviceList(others, chosen)),
    h("p.kw-hint", null, meaning),
  );
}
