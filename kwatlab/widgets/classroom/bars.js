// A table with a bar in each row.

import { h } from "../shared/dom.js";

/** @typedef {import("../shared/dom.js").Child} Child */

/**
 * @param {string} label
 * @param {{ name: Child, length: number, mark?: number, cells: Child[] }[]} rows
 * @param {Child[]} [headings] One for each of a row's cells.
 */
export function barTable(label, rows, headings) {
  const at = (/** @type {number} */ part) => `${100 * part || 0}%`;
  const drawn = rows.map(({ name, length, mark, cells }) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, name),
      h(
        "td.kw-pooled-bar",
        null,
        length > 0 && h("i", { style: { width: at(length) } }),
        mark > 0 && h("b.kw-pooled-mark", { style: { left: at(mark) } }),
      ),
      cells.map((cell) => h("td", null, cell)),
    ),
  );
  const heads = headings?.map((heading) => h("th", { scope: "col" }, heading));
  return h(
    "table.kw-pooled-bars",
    { "aria-label": label },
    heads && h("thead", null, h("tr", null, h("td", { colspan: 2 }), heads)),
    h("tbody", null, drawn),
  );
}
