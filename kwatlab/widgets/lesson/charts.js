// Bars, which are their own table, and a histogram with the pupil's value marked.

import { bar, barChart } from "../shared/bars.js";
import { dataTable, fold } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { counted, percent } from "../shared/numbers.js";
import { mainButton } from "./parts.js";

/**
 * @typedef {import("./parts.js").Board} Board
 * @typedef {import("./parts.js").Part} Part
 * @typedef {{ name: string, share: number, text: string, count?: string, interval?: number[] }} Bar
 */

const MOST_LABELS = 9;
// On a phone, a bracket that is less than this share of the longest bar has no shape.
const NARROWEST_BRACKET = 0.15;

/** @param {number[]} interval */
function inWords(interval) {
  return interval.map((end) => percent(end, 1)).join(" to ");
}

/**
 * The brackets alone, on a scale that spans just them. Bars would mislead on such a scale.
 * @param {Bar[]} bars
 * @param {number} [even]
 */
function closeUp(bars, even) {
  const ends = [...bars.flatMap(({ interval }) => interval), ...(even ? [even] : [])];
  const [low, high] = [Math.min(...ends), Math.max(...ends)];
  const rows = bars.map(({ name, interval }) =>
    h(
      "div.kw-close-up-row",
      null,
      h("span", null, h("b", null, name), " ", h("span.kw-hint", null, inWords(interval))),
      bar(
        {
          value: 0,
          even: even ? even - low : undefined,
          interval: interval.map((end) => end - low),
        },
        high - low,
      ),
    ),
  );
  // The table has the same figures for screen readers.
  return h(
    "div.kw-close-up",
    { "aria-hidden": true },
    h("p.kw-hint", null, `The brackets, zoomed in on ${inWords([low, high])}`),
    rows,
  );
}

/** @param {Part & { bars: Bar[], even?: number }} part */
export function shareBars({ bars, even, prompt, unfinished }) {
  const ends = bars.map(({ interval, share }) => interval?.[1] ?? share);
  const longest = 1.05 * Math.max(...ends, even ?? 0) || 1;
  const bracketed = bars.filter(({ interval }) => interval);
  const cramped = bracketed.some(
    ({ interval: [low, high] }) => high - low < NARROWEST_BRACKET * longest,
  );
  const rows = bars.map(({ name, share, text, count, interval }) => ({
    name: h("b", null, name),
    value: share,
    even: even || undefined,
    interval: cramped ? undefined : interval,
    cells: [
      [
        h("b", null, text),
        " ",
        count && h("small", null, count),
        interval && h("span.kw-unseen", null, `, ${inWords(interval)}`),
      ],
    ],
  }));
  const notes = [
    bracketed.length > 0 &&
      "The true chance is very likely within each bracket: its 95% interval. ",
    even && "The dotted line is an equal share. ",
    unfinished > 0 && `Stopped as too long, and won by nobody: ${counted(unfinished, "game")}.`,
  ];
  return [
    barChart({ label: prompt, rows, most: longest }),
    cramped && closeUp(bracketed, even),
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
