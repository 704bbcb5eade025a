// A line chart. Lines are SVG that stretches; labels are HTML, so they stay legible at any width.

import { h } from "./dom.js";

const COLOURS = 6;
const DASHES = ["none", "9 4", "2 4", "12 4 2 4", "5 5", "16 5", "2 3 2 8"];

/**
 * @typedef {{ name: string, values: number[], colour: string, dash: string }} Line
 * @typedef {object} Axis
 * @property {string} title
 * @property {number[]} ticks The first and last are the ends of the axis.
 * @property {(value: number) => string} [write]
 * @property {boolean} [log]
 */

/**
 * The colour and dashes of the nth series. The two cycles differ, so 42 series are all distinct.
 * @param {number} n
 */
export function seriesLook(n) {
  return { colour: `var(--kw-series-${n % COLOURS})`, dash: DASHES[n % DASHES.length] };
}

/**
 * Round ticks from 0 to `most` or just past it.
 * @param {number} most
 * @param {number} [leastStep]
 */
export function ticksTo(most, leastStep = 1) {
  const rough = Math.max(most / 5, leastStep);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = [1, 2, 5, 10].map((factor) => factor * power).find((size) => size >= rough);
  const count = Math.max(1, Math.ceil(most / step));
  return Array.from({ length: count + 1 }, (_, n) => Number((n * step).toPrecision(12)));
}

/**
 * @param {object} chart
 * @param {string} chart.label What the chart shows, for screen readers.
 * @param {Axis} chart.x
 * @param {Axis} chart.y
 * @param {number[]} chart.xs
 * @param {Line[]} chart.lines
 * @param {{ name: string, low: number[], high: number[] }} [chart.band]
 * @param {number} [chart.cursor] An x to mark.
 */
export function lineChart({ label, x, y, xs, lines, band, cursor }) {
  const across = scale(x);
  const down = (/** @type {number} */ value) => 100 - scale(y)(value);
  const points = (/** @type {number[]} */ values) =>
    values.map((value, n) => `${across(xs[n]).toFixed(2)},${down(value).toFixed(2)}`);
  // The closing h0 gives a lone point a round cap, so that it shows as a dot.
  const path = (/** @type {number[]} */ values) =>
    values.length ? `M${points(values).join("L")}h0` : "";
  const drawing = h(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
    h("path.kw-rules", { d: y.ticks.map((tick) => `M0,${down(tick)}H100`).join("") }),
    band &&
      h("polygon.kw-band", {
        points: [...points(band.high), ...points(band.low).reverse()].join(" "),
      }),
    cursor !== undefined && h("path.kw-cursor", { d: `M${across(cursor)},0V100` }),
    lines.map((line) => stroke(line, path(line.values))),
  );
  return h(
    "div.kw-chart",
    null,
    h(
      "div",
      { role: "img", "aria-label": label },
      h("div.kw-hint", null, y.title),
      h("div.kw-plot", null, drawing, tickLabels(y, "top", down), tickLabels(x, "left", across)),
      h("div.kw-hint.kw-x-title", null, x.title),
    ),
    h(
      "ul.kw-legend",
      null,
      lines.map((line) => legendItem(line.name, stroke(line, "M0,5H30"))),
      band && legendItem(band.name, h("path.kw-band", { d: "M0,0H30V10H0z" })),
    ),
  );
}

/** @param {Axis} axis */
function scale({ ticks, log }) {
  const warp = log ? Math.log : Number;
  const [low, high] = [warp(ticks[0]), warp(ticks.at(-1))];
  return (/** @type {number} */ value) => (100 * (warp(value) - low)) / (high - low);
}

/**
 * @param {Line} line
 * @param {string} d
 */
function stroke({ colour, dash }, d) {
  return h("path.kw-line", { d, style: { stroke: colour, "stroke-dasharray": dash } });
}

/**
 * @param {Axis} axis
 * @param {"top" | "left"} side
 * @param {(value: number) => number} place
 */
function tickLabels({ ticks, write = (tick) => tick.toLocaleString("en") }, side, place) {
  return ticks.map((tick) =>
    h(`span.kw-hint.kw-tick-${side}`, { style: { [side]: `${place(tick)}%` } }, write(tick)),
  );
}

/**
 * @param {string} name
 * @param {import("./dom.js").Spec} sample
 */
function legendItem(name, sample) {
  const swatch = h("svg", { viewBox: "0 0 30 10", "aria-hidden": true }, sample);
  return h("li", null, swatch, h("bdi", null, name));
}
