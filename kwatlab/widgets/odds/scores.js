// The odds lab's chart of one player's final scores.

import { barChart } from "../shared/bars.js";
import { seriesLook } from "../shared/chart.js";
import { card } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { percent } from "../shared/numbers.js";
import { kindNote } from "./figures.js";
import { LETTERS } from "./setup.js";

/**
 * @typedef {object} Scores
 * @property {import("./figures.js").Figure} mean
 * @property {{ label: string, value: number }[]} bins
 */

/**
 * @param {Scores | null} scores
 * @param {number} seat
 * @param {number | null} place The set-up, if there are two.
 */
export function scoresCard(scores, seat, place) {
  if (!scores) return null;
  const { mean, bins } = scores;
  const estimated = mean.kind === "estimated";
  const reach = ((mean.high ?? 0) - (mean.low ?? 0)) / 2;
  const rows = bins.map(({ label, value }) => ({
    name: label,
    value,
    colour: seriesLook(seat).colour,
    striped: estimated ? value : 0,
    cells: [h("b", null, percent(value, 1))],
  }));
  const most = Math.max(...bins.map(({ value }) => value));
  return card(
    `${place === null ? "" : `${LETTERS[place]}: `}Player ${seat + 1}’s final score`,
    h(
      "p",
      null,
      "The mean is ",
      h("b", null, mean.value.toFixed(2)),
      reach > 0 && ` ±${reach.toFixed(2)}`,
      mean.fraction?.includes("/") && `, or exactly ${mean.fraction}`,
      ".",
    ),
    barChart({ label: "The chance of each score", rows, most }),
    h("p.kw-hint", null, kindNote(mean)),
  );
}
