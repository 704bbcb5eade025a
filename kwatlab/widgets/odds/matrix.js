// The transition matrix, and its lit row spelt out.

import { h } from "../shared/dom.js";

/** @typedef {import("../shared/board.js").Board} Board */

/** @param {Board} board */
export function matrixTable(board) {
  const { names, labels, ways, state, lastRoll } = board.scene;
  const rows = ways.map((row, from) => {
    const cells = row.map((count, to) => {
      const taken = lastRoll?.from === from && to === state;
      return h("td", { class: taken && "kw-matrix-taken" }, count || "·");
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
  const headings = ["From \\ to", ...names].map((name) => h("th", { scope: "col" }, name));
  return h(
    "div.kw-matrix",
    { role: "group", tabindex: 0, "aria-label": "Transition matrix" },
    h("table", null, h("thead", null, h("tr", null, headings)), h("tbody", null, rows)),
  );
}

/** @param {Board} board */
export function rowList(board) {
  const { names, labels, ways, total, state, position } = board.scene;
  if (!position) return h("p", null, "An ending leads only to itself, with a chance of 1.");
  const items = ways[state].flatMap((count, to) => {
    const target = h("div", null, h("b", null, `→ ${names[to]}`), ` ${labels[to]}`);
    const rolls = h("div.kw-hint", null, position.rolls[to].join(", "));
    return count ? [h("li", null, h("b", null, `${count}/${total}`), target, rolls)] : [];
  });
  return h("ul.kw-matrix-row", null, items);
}
