// Numbers that say whether they are exact, solved or estimated, and bars that show them.

import { barChart } from "../shared/bars.js";
import { seriesLook } from "../shared/chart.js";
import { h } from "../shared/dom.js";
import { count, percent } from "../shared/numbers.js";

/**
 * @typedef {object} Figure
 * @property {"exact" | "solved" | "estimated"} kind
 * @property {number} value
 * @property {number | null} low
 * @property {number | null} high
 * @property {number} [n]
 * @property {string | null} [fraction]
 */

const MEANINGS = {
  exact: "Worked out in fractions, with no dice rolled.",
  solved: "Worked out in decimals, with no dice rolled.",
};

/** @param {Figure} figure */
export function interval({ low, high }) {
  return `${percent(low, 2)} to ${percent(high, 2)}`;
}

/** @param {Figure} figure */
export function kindTag({ kind }) {
  return h(`span.kw-odds-kind.kw-odds-${kind}`, null, kind);
}

/** @param {Figure} figure */
export function kindNote(figure) {
  const meaning = MEANINGS[figure.kind] ?? `From ${count(figure.n)} simulated games.`;
  return [kindTag(figure), " ", meaning];
}

/**
 * A chance for each row. An estimate's bar is striped, and a bracket marks an interval.
 * @param {Array<{ label: import("../shared/dom.js").Child, series: number, chance?: Figure,
 *   bracket?: Figure }>} rows
 * @param {number} most The chance that fills a bar.
 * @param {number} [mark] A chance to draw a line at.
 */
export function chanceBars(rows, most, mark) {
  const drawn = rows.map(({ label, series, chance, bracket = chance }) => {
    const estimated = chance?.kind === "estimated";
    return {
      name: label,
      colour: seriesLook(series).colour,
      value: chance?.value ?? 0,
      striped: estimated ? chance.value : 0,
      even: mark,
      interval: bracket?.kind === "estimated" ? [bracket.low, bracket.high] : undefined,
      cells: [
        [
          h("b", null, chance ? percent(chance.value, 1) : "…"),
          estimated && h("small", null, `±${(50 * (chance.high - chance.low)).toFixed(1)}`),
        ],
      ],
    };
  });
  return barChart({ label: "Chance to win", rows: drawn, most });
}
