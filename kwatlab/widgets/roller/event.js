// One event's running frequency, in the band where chance should keep it.

import { lineChart, ticksTo } from "../shared/chart.js";
import { card, dataTable, fold, select } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { count, counted, share, tick } from "../shared/numbers.js";
import { figures } from "../shared/readouts.js";

/**
 * @typedef {import("../shared/numbers.js").Style} Style
 * @typedef {object} Watched `hits`, `fewest` and `most` are counts after each of `stops` rolls.
 * @property {string} name
 * @property {[number, number] | null} exact
 * @property {number} trials
 * @property {number[]} stops
 * @property {number[]} hits
 * @property {number[]} fewest
 * @property {number[]} most
 */

// Once there are more, the wild first rolls may leave the top of the chart, or a rare event would
// be a flat line.
const FIRST_ROLLS = 10;

/** @param {import("../shared/board.js").Board} board */
export function eventCard(board) {
  const { event, events, showAs } = board.scene;
  const hits = event.hits.at(-1) ?? 0;
  const watch = (/** @type {string} */ key) => board.send("watch", { event: key });
  return card(
    "Watch an event",
    select("Event", events, event.key, watch, { unseenLabel: true }),
    figures(
      [share(showAs, hits, event.trials), `${count(hits)} of ${counted(event.trials, "roll")}`],
      [share(showAs, ...event.exact), "exact chance"],
    ),
    eventChart(event, showAs),
    h("p", null, verdict(event)),
    event.skipped > 0 &&
      h(
        "p.kw-hint",
        null,
        `Left out: ${counted(event.skipped, "real roll")} with no counting face.`,
      ),
    event.tallied > 0 &&
      h(
        "p.kw-hint",
        null,
        `Left out: ${counted(event.tallied, "roll")} from a tally. A tally does not keep `,
        "each roll’s faces or their order, so it counts only in the bars for what was tallied.",
      ),
    event.partHits > 0 &&
      h(
        "p.kw-hint",
        null,
        `${counted(event.partHits, "real roll")} had no counting face to settle this event. `,
        "Such a roll counts as part of a hit: the chance that the missing face would have made one.",
      ),
    h(
      "p.kw-hint",
      null,
      "The band is where at least 95 in 100 experiments stand after that many rolls. ",
      "A long line may well stray outside it now and then.",
    ),
    fold(board, "eventTable", "Show as a table", () => eventTable(event, showAs)),
  );
}

/** @param {Watched} event */
export function verdict({ trials, hits, fewest, most }, noun = "roll") {
  if (!trials) return "Roll the dice to start the line.";
  const now = hits.length - 1;
  const range = [...new Set([fewest[now], most[now]])].map(count).join(" to ");
  let where = "inside";
  if (hits[now] < fewest[now]) where = "below";
  if (hits[now] > most[now]) where = "above";
  return [
    `In ${counted(trials, noun)}, expect ${range}. You have ${count(hits[now])}: `,
    h("b", null, `${where} the band`),
    ".",
  ];
}

/**
 * @param {Watched} event
 * @param {Style} style
 */
export function eventChart({ name, exact, stops, hits, fewest, most }, style, noun = "roll") {
  const shares = (/** @type {number[]} */ counts) => counts.map((part, n) => part / stops[n]);
  const [seen, low, high] = [hits, fewest, most].map(shares);
  const chance = exact ? exact[0] / exact[1] : 0;
  const settled = [seen, high].flatMap((line) => line.filter((_, n) => stops[n] >= FIRST_ROLLS));
  const isEarly = stops[seen.length - 1] <= FIRST_ROLLS;
  const top = Math.max(chance, ...(isEarly ? seen : []), ...settled) || 1;
  const decades = Math.round(Math.log10(stops.at(-1)));
  // Long labels would collide, so a long axis names every second or third power of ten.
  const powers = Array.from({ length: decades + 1 }, (_, power) => 10 ** power);
  const named = powers.filter((_, power) => (decades - power) % Math.ceil(decades / 3) === 0);
  return h(
    "div.kw-event-chart",
    null,
    lineChart({
      label: `Running frequency of “${name}”${exact ? ", against its exact chance and its band" : ""}`,
      x: {
        title: `Number of ${noun}s`,
        ticks: powers,
        log: true,
        write: (power) => (named.includes(power) ? count(power) : ""),
      },
      y: { title: "How often so far", ticks: ticksTo(top, 1e-6), write: (y) => tick(style, y) },
      xs: stops,
      lines: [
        exact && {
          name: "Exact",
          values: stops.map(() => chance),
          colour: "var(--kw-ink)",
          dash: "6 6",
        },
        { name: `Your ${noun}s`, values: seen, colour: "var(--kw-series-0)", dash: "none" },
      ].filter(Boolean),
      band: exact && { name: "95% band", low, high },
    }),
  );
}

/**
 * @param {Watched} event
 * @param {Style} style
 */
export function eventTable({ stops, hits, fewest, most }, style) {
  const rows = hits.map((seen, n) => [
    count(stops[n]),
    count(seen),
    share(style, seen, stops[n]),
    `${share(style, fewest[n], stops[n])} to ${share(style, most[n], stops[n])}`,
  ]);
  return dataTable("Running frequency", ["Rolls", "Hits", "Seen", "Band"], rows.reverse());
}
