// A whole sample taken many times, to see how its mean or its share varies.

import { button, dataTable, fold, segments, select } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { count, counted, percent } from "../shared/numbers.js";
import { decimal } from "./results.js";

/**
 * @typedef {import("../shared/board.js").Board} Board
 * @typedef {import("../shared/controls.js").Options} Options
 * @typedef {{ from: number, to: number, seen: number }} Bin
 */

const SIZES = [2, 5, 10, 20, 30, 50, 100, 200, 500, 1000];
/** @type {Options} */
const STATISTICS = [
  ["mean", "Mean"],
  ["share", "Share of the event"],
];

/** @param {Board} board */
export function samplesCard(board) {
  return h(
    "div.kw-card",
    null,
    fold(board, "sampling", "Repeat a whole sample", () => samples(board)),
  );
}

/** @param {Board} board */
function samples(board) {
  const { samples, means, noun, conditions } = board.scene.sampler;
  const { statistic, size, taken, latest, seen, exact, bins } = samples;
  const choose = (/** @type {object} */ changes) =>
    board.send("choose samples", { statistic, size, ...changes });
  const take = (/** @type {number} */ times) => () => board.send("take samples", { times });
  const isShare = statistic === "share";
  const write = (/** @type {number} */ value) => (isShare ? percent(value) : decimal(value));
  const row = (/** @type {string} */ name, /** @type {number} */ at) => [
    name,
    seen ? write(seen[at]) : "–",
    exact ? write(exact[at]) : "?",
  ];
  /** @type {Options} */
  const sizes = [...new Set([...SIZES, size])].map((n) => [n, counted(n, noun)]);
  return [
    select("In each sample", sizes, size, (to) => choose({ size: to })),
    means && segments("Find its", STATISTICS, statistic, (to) => choose({ statistic: to })),
    h(
      "div.kw-row.kw-menu",
      null,
      button("Take a sample", take(1)),
      [100, 1000].map((times) =>
        button(`× ${count(times)}`, take(times), { "aria-label": `Take ${count(times)} samples` }),
      ),
    ),
    h(
      "p",
      { role: "status" },
      taken
        ? `${counted(taken, "sample")}. The last had a ${statistic} of ${write(latest)}.`
        : `Each sample gives one ${statistic}. Take many to see it vary.`,
    ),
    taken > 0 && histogram(bins, exact?.[0], write),
    dataTable(
      `The samples’ ${statistic}s`,
      [`The ${statistic}s`, "Seen", "Exact"],
      [row("Their mean", 0), row("Standard deviation", 1)],
    ),
    isShare &&
      conditions.given.clauses.length > 0 &&
      h("p.kw-hint", null, `A sample has only ${noun}s in which what is given happens.`),
  ];
}

/**
 * @param {Bin[]} bins
 * @param {number | undefined} centre
 * @param {(value: number) => string} write
 */
function histogram(bins, centre, write) {
  const tallest = Math.max(...bins.map((bin) => bin.seen));
  const middle = (/** @type {Bin} */ bin) => (bin.from + bin.to) / 2;
  const [first, last] = [bins[0], bins[bins.length - 1]];
  const width = (middle(last) - middle(first)) / (bins.length - 1) || Number.POSITIVE_INFINITY;
  const name = (/** @type {Bin} */ bin) => [...new Set([bin.from, bin.to])].map(write).join(" to ");
  const columns = bins.map((bin) =>
    h("i", {
      title: `${name(bin)}: ${bin.seen}`,
      style: { height: `${(100 * bin.seen) / tallest}%` },
    }),
  );
  const label = bins.map((bin) => `${name(bin)}: ${bin.seen}`).join(", ");
  const left = centre === undefined ? 0 : (0.5 + (centre - middle(first)) / width) / bins.length;
  return h(
    "div",
    { role: "img", "aria-label": `How many samples gave each value. ${label}` },
    h("div.kw-hint", null, `Tallest column: ${counted(tallest, "sample")}`),
    h(
      "div.kw-histogram",
      null,
      columns,
      centre !== undefined && h("b", { style: { left: `${100 * left}%` } }),
    ),
    h(
      "div.kw-histogram-ends.kw-hint",
      null,
      h("span", null, write(first.from)),
      centre !== undefined && h("span", null, `line: exact, ${write(centre)}`),
      h("span", null, write(last.to)),
    ),
  );
}
