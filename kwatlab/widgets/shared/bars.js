// The one bar chart. It is its own table: each row has a name, a bar and the figures.

import { h } from "./dom.js";

/**
 * @typedef {import("./dom.js").Child} Child
 * @typedef {object} Row
 * @property {Child} name
 * @property {number} value
 * @property {Child[]} cells
 * @property {string} [colour]
 * @property {number} [striped] How much of the bar is striped.
 * @property {number} [exact] Where a solid line stands.
 * @property {number} [even] Where a dotted line stands.
 * @property {number[]} [interval] The ends of a bracket.
 */

/**
 * @param {{ label: string, rows: Row[], most: number, title?: Child, headings?: Child[] }} chart
 *   `most` fills a bar. `title` stands over the names, and `headings` over the cells.
 */
export function barChart({ label, rows, most, title, headings }) {
  const head = headings && [
    h("div.kw-bars-title", { role: title ? "columnheader" : "cell" }, title),
    headings.map((heading) => h("div.kw-hint", { role: "columnheader" }, heading)),
  ];
  const body = rows.map((row) =>
    h(
      "div",
      { role: "row", style: { "--kw-bar-colour": row.colour } },
      h("div.kw-bar-name", { role: "rowheader" }, row.name),
      bar(row, most),
      row.cells.map((cell) => h("div.kw-bar-figure", { role: "cell" }, cell)),
    ),
  );
  return h(
    "div.kw-bars",
    { role: "table", "aria-label": label, style: { "--kw-bar-cells": rows[0]?.cells.length } },
    head && h("div", { role: "row" }, head),
    body,
  );
}

/**
 * @param {Omit<Row, "name" | "cells">} row
 * @param {number} most
 */
export function bar({ value, striped, exact, even, interval }, most) {
  const at = (/** @type {number} */ span) => `${Math.min(100, (100 * span) / (most || 1))}%`;
  return h(
    "div.kw-bar",
    { "aria-hidden": true },
    h("i.kw-bar-fill", { style: { width: at(value) } }),
    !!striped && h("i.kw-bar-striped", { style: { width: at(striped) } }),
    even !== undefined && h("i.kw-bar-even", { style: { left: at(even) } }),
    exact !== undefined && h("i.kw-bar-exact", { style: { left: at(exact) } }),
    interval &&
      h("i.kw-bar-bracket", {
        style: { left: at(interval[0]), width: at(interval[1] - interval[0]) },
      }),
  );
}

/**
 * A sample of a bar's mark, with what it means.
 * @param {"fill" | "striped" | "exact"} mark
 * @param {Child} meaning
 */
export function barKey(mark, meaning) {
  return h("span.kw-bar-key", null, h(`i.kw-bar-${mark}`), meaning);
}
