// The transition matrix, and its lit row spelt out.

import { h } from "../shared/dom.js";
import { percent } from "../shared/numbers.js";

/** @typedef {import("../shared/board.js").Board} Board */

const MOST_PINNED = 3;
const watched = new WeakSet();

/**
 * A number of ways, or a percentage.
 * @param {number} ways
 */
export function written(ways) {
  return ways < 0.5 ? "<1" : Math.round(ways);
}

/**
 * Keeps `local.wide` true while the matrix is wider than its card.
 * @param {Board} board
 */
export function watchWidth(board) {
  const matrix = board.root.querySelector(".kw-matrix");
  if (!matrix || watched.has(matrix)) return;
  watched.add(matrix);
  const observer = new ResizeObserver(() => {
    const wide = matrix.scrollWidth > matrix.clientWidth + 1;
    if (wide !== Boolean(board.local.wide)) board.set({ wide });
  });
  observer.observe(matrix);
  observer.observe(matrix.firstElementChild);
}

/** @param {Board} board */
export function matrixTable(board) {
  const { names, labels, ways, state, lastRoll, live } = board.scene;
  // The endings stay in sight while the other columns scroll under them.
  const pinned = (/** @type {number} */ to) =>
    to >= live && names.length - live <= MOST_PINNED
      ? {
          "data-pinned": to === live ? "first" : "next",
          style: { "--kw-after": names.length - 1 - to },
        }
      : {};
  const rows = ways.map((row, from) => {
    const cells = row.map((count, to) => {
      const taken = lastRoll?.from === from && to === state;
      return h(
        "td",
        { class: taken && "kw-matrix-taken", ...pinned(to) },
        count ? written(count) : "·",
      );
    });
    const heading = h(
      "button",
      { type: "button", "aria-pressed": from === state },
      h("b", null, names[from]),
      h("span", null, ` ${labels[from]}`),
    );
    return h(
      "tr",
      {
        class: from === state && "kw-matrix-lit",
        onclick: () => board.send("choose", { state: from }),
      },
      h("th", { scope: "row" }, heading),
      cells,
    );
  });
  const headings = ["From \\ to", ...names].map((name, n) =>
    h("th", { scope: "col", ...pinned(n - 1) }, name),
  );
  const { wide } = board.local;
  const table = h(
    "div.kw-matrix",
    {
      class: wide && "kw-matrix-wide",
      role: "group",
      tabindex: 0,
      "aria-label": "Transition matrix",
    },
    h("table", null, h("thead", null, h("tr", null, headings)), h("tbody", null, rows)),
  );
  return [h("p.kw-matrix-sign", { hidden: !wide }, "← Scroll sideways for more columns →"), table];
}

/** @param {Board} board */
export function rowList(board) {
  const { names, labels, ways, total, state, position, rounded, ownGame } = board.scene;
  if (!position) return h("p", null, "An ending leads only to itself, with a chance of 1.");
  const chance = (/** @type {number} */ n) => (rounded ? percent(n / total, 1) : `${n}/${total}`);
  const withWays = ([roll, n]) => (n > 1 && !rounded ? `${roll} (${n}\u00a0ways)` : roll);
  const rest = total - ways[state].reduce((sum, count) => sum + count, 0);
  const items = ways[state].flatMap((count, to) => {
    const target = h("div", null, h("b", null, `→ ${names[to]}`), ` ${labels[to]}`);
    const rolls = h("div.kw-hint", null, position.rolls[to].map(withWays).join(", "));
    return count ? [h("li", null, h("b", null, chance(count)), target, rolls)] : [];
  });
  const others = rest > 1e-9 && h("li", null, h("b", null, chance(rest)), "→ any other state");
  const alone =
    "A face that needs no counting die stands for every way that die could have fallen.";
  return [h("ul.kw-matrix-row", null, items, others), !ownGame && h("p.kw-hint", null, alone)];
}
