// A sampler's results as bars, and its event's running frequency, beside the exact answers.

import { barChart, barKey } from "../shared/bars.js";
import { card, fold } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { capitalised, count, counted, share } from "../shared/numbers.js";
import { figures } from "../shared/readouts.js";
import { numberStyles } from "./bars.js";
import { eventBuilders } from "./builder.js";
import { eventChart, eventTable, verdict } from "./event.js";

/**
 * @typedef {import("../shared/board.js").Board} Board
 * @typedef {{ name: string, seen: number, exact: number[] | null }} Bar
 */

const LONGEST_DENOMINATOR = 1e7;
const DECIMAL = new Intl.NumberFormat("en", { maximumFractionDigits: 3 });

/**
 * An exact chance, or "?" for one that is hidden. A fraction too long to read becomes a decimal.
 * @param {import("../shared/numbers.js").Style} style
 * @param {number[] | null} chance
 */
export function exactly(style, chance) {
  if (!chance) return "?";
  const [part, whole] = chance;
  return share(
    style === "fraction" && whole > LONGEST_DENOMINATOR ? "decimal" : style,
    part,
    whole,
  );
}

/** @param {number} number */
export function decimal(number) {
  return DECIMAL.format(number).replace("-", "−");
}

/** @param {Board} board */
export function resultsCard(board) {
  const { sampler, rolls, showAs } = board.scene;
  const { means, noun, measured, cover } = sampler;
  /** @type {Bar[]} */
  const bars = sampler.bars;
  const rows = bars.map(({ name, seen, exact }) => ({
    name: h("bdi.kw-word", null, name),
    value: seen / (rolls || 1),
    exact: exact ? exact[0] / exact[1] : undefined,
    cells: [
      h("b", null, share(showAs, seen, rolls)),
      h("span.kw-hint", null, exactly(showAs, exact)),
    ],
  }));
  const title = capitalised(measured);
  return card(
    "What has come up",
    numberStyles(board),
    rows.length
      ? barChart({
          label: `${title}: bars for ${counted(rolls, noun)}`,
          title: h("span.kw-word", null, title),
          headings: ["Seen", "Exact"],
          rows,
          most: Math.max(...rows.flatMap((row) => [row.value, 1.35 * (row.exact ?? 0)])),
        })
      : h("p", null, "Nothing yet. Try it, and work out what is inside."),
    cover === "open" &&
      h(
        "div.kw-tally-key.kw-hint",
        null,
        barKey("fill", `Your ${noun}s`),
        barKey("exact", "Exact chance"),
      ),
    means &&
      figures(
        [means.seen === null ? "–" : decimal(means.seen), "your mean"],
        [means.exact === null ? "?" : decimal(means.exact), "exact mean"],
      ),
  );
}

/** @param {Board} board */
export function builtEventCard(board) {
  const { sampler, showAs, rolls } = board.scene;
  const { running, noun, cover } = sampler;
  const hits = running.hits.at(-1) ?? 0;
  const isImpossible = cover === "open" && !running.exact;
  return card(
    "Watch an event",
    h("p.kw-word.kw-event-name", null, running.name),
    fold(board, "building", "Change the event", () => eventBuilders(board)),
    figures(
      [share(showAs, hits, running.trials), `${count(hits)} of ${counted(running.trials, noun)}`],
      [isImpossible ? "–" : exactly(showAs, running.exact), "exact chance"],
    ),
    isImpossible && h("p", null, "What is given can never happen, so there is no such chance."),
    eventChart(running, showAs, noun),
    running.exact && running.trials > 0 && h("p", null, verdict(running, noun)),
    running.trials < rolls &&
      h(
        "p.kw-hint",
        null,
        `Left out: ${counted(rolls - running.trials, noun)} in which what is given did not happen.`,
      ),
    running.exact &&
      fold(board, "eventTable", "Show as a table", () => eventTable(running, showAs)),
  );
}
