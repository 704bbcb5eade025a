// Bars, which are their own table, and a histogram with the pupil's value marked.

import { dataTable, fold } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { counted, share } from "../shared/numbers.js";
import { mainButton } from "./parts.js";

/**
 * @typedef {import("./parts.js").Board} Board
 * @typedef {import("./parts.js").Part} Part
 * @typedef {{ name: string, share: number, text: string, count?: string, interval?: number[] }} Bar
 */

const MOST_LABELS = 9;

/** @param {Part & { bars: Bar[], even?: number }} part */
export function shareBars({ bars, even, prompt, unfinished }) {
  const ends = bars.map((bar) => bar.interval?.[1] ?? bar.share);
  const longest = 1.05 * Math.max(...ends, even ?? 0) || 1;
  const at = (/** @type {number} */ value) => `${((100 * value) / longest).toFixed(1)}%`;
  const rows = bars.map(({ name, share: seen, text, count, interval }) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, name),
      h(
        "td.kw-share",
        null,
        h("i.kw-share-bar", { style: { width: at(seen) } }),
        even && h("i.kw-share-even", { style: { left: at(even) } }),
        interval && [
          h("i.kw-share-reach", {
            style: { left: at(interval[0]), width: at(interval[1] - interval[0]) },
          }),
          h("span.kw-unseen", null, interval.map((end) => share("percent", end, 1)).join(" to ")),
        ],
      ),
      h("td", null, h("b", null, text), " ", count && h("span.kw-hint", null, count)),
    ),
  );
  const notes = [
    bars.some((bar) => bar.interval) &&
      "The true chance is very likely within each bracket: its 95% interval. ",
    even && "The dotted line is an equal share. ",
    unfinished > 0 && `Stopped as too long, and won by nobody: ${counted(unfinished, "game")}.`,
  ];
  return [
    h("table.kw-shares", { "aria-label": prompt }, h("tbody", null, rows)),
    notes.some(Boolean) && h("p.kw-hint", null, notes),
  ];
}

/**
 * Bars that grow with each press of one button.
 * @param {Board} board
 * @param {Part} part
 */
export function growingBars(board, part) {
  return [
    !part.done && h("div.kw-row", null, mainButton(board, part, part.label, part.move)),
    h("div.kw-stack", { "aria-live": "polite" }, shareBars(part)),
  ];
}

/**
 * @param {Board} board
 * @param {Part & { columns: [number, number][], mark: number }} part
 * @param {{ across: string, up: string, you: string, lit: (value: number) => boolean }} words
 */
export function histogram(board, { columns, mark, key }, { across, up, you, lit }) {
  const tallest = Math.max(...columns.map(([, height]) => height));
  const every = Math.ceil(columns.length / MOST_LABELS);
  const drawn = columns.map(([value, height]) =>
    h(
      "div",
      { class: value === mark && "kw-heap-you" },
      value === mark && h("b", null, you),
      h("i", {
        class: lit(value) && "kw-heap-lit",
        style: { height: `${(100 * height) / tallest}%` },
      }),
      h("span.kw-hint", null, value % every === 0 && value),
    ),
  );
  return [
    h(
      "div",
      { role: "img", "aria-label": `${up}, by ${across.toLowerCase()}. ${you}: ${mark}.` },
      h("div.kw-hint", null, up),
      h("div.kw-heap", null, drawn),
      h("div.kw-hint.kw-x-title", null, across),
    ),
    fold(board, `table ${key}`, "Show as a table", () => dataTable(up, [across, up], columns)),
  ];
}
