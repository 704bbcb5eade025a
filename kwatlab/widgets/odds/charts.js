// The odds lab's charts: estimates settling on the true chance, and how long games last.

import { lineChart, seriesLook, ticksTo } from "../shared/chart.js";
import { card, dataTable, fold, segments, select } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { count, percent, percentTick } from "../shared/numbers.js";
import { interval, kindTag } from "./figures.js";
import { LETTERS } from "./setup.js";

/** @typedef {import("../shared/board.js").Board} Board */

const BRIEF = new Intl.NumberFormat("en", { notation: "compact" });

/** @param {Board} board */
export function trailsCard(board) {
  const { setups, trails, followed } = board.scene;
  const place = Math.min(board.local.trail ?? 0, setups.length - 1);
  const seats = Math.min(...setups.map(({ bots }) => bots.length));
  const players = Array.from({ length: seats }, (_, seat) => [seat, `Player ${seat + 1}`]);
  const letters = setups.map((_, n) => [n, LETTERS[n]]);
  const trail = trails[place];
  return card(
    "Luck evens out",
    h(
      "div.kw-row",
      null,
      setups.length > 1 && segments("Set-up", letters, place, (n) => board.set({ trail: n })),
      seats > 1 &&
        select("Player to follow", players, followed, (seat) => board.send("follow", { seat }), {
          unseenLabel: true,
        }),
    ),
    trailChart(trail, setups[place], followed),
    fold(board, "trailTable", "Show as a table", () =>
      dataTable(
        "The estimate after more and more games",
        ["Games", "Estimated", "95% interval"],
        trail.map((point) => [count(point.n), percent(point.value, 2), interval(point)]),
      ),
    ),
  );
}

/**
 * @param {import("./figures.js").Figure[]} trail
 * @param {any} setup
 * @param {number} seat
 */
function trailChart(trail, { win, games }, seat) {
  const truth = win[seat]?.kind !== "estimated" && win[seat];
  const powers = Math.max(2, Math.ceil(Math.log10(games)));
  const [low, high] = [trail.map((point) => point.low), trail.map((point) => point.high)];
  const ticks = ticksTo(Math.max(0.1, truth?.value ?? 0, ...high), 0.01);
  const lines = [
    {
      name: "Estimated",
      values: trail.map(({ value }) => value),
      ...seriesLook(seat),
      dash: "none",
    },
    truth && {
      name: `${percent(truth.value, 2)}, ${truth.kind}`,
      values: trail.map(() => truth.value),
      colour: "var(--kw-ink)",
      dash: "6 6",
    },
  ];
  return lineChart({
    label: "The share of games won so far, as more are played. The table below has the numbers.",
    x: {
      title: "Games played",
      log: true,
      ticks: Array.from({ length: powers }, (_, n) => 10 ** (n + 1)),
      write: BRIEF.format,
    },
    y: { title: `Share won by Player ${seat + 1}`, ticks, write: percentTick },
    xs: trail.map(({ n }) => n),
    lines: lines.filter(Boolean),
    band: { name: "95% interval", low, high },
  });
}

/** @param {Board} board */
export function lengthsCard(board) {
  const { setups, lengths } = board.scene;
  const { firsts, width } = lengths;
  // A game that always takes one turn has nothing to chart.
  if (lengths.lines.length > 0 && firsts.length === 1) return null;
  const lines = lengths.lines.map(({ setup, kind, values }) => ({
    name: `${LETTERS[setup]}, ${kind}`,
    values,
    colour: setup ? "var(--kw-accent)" : "var(--kw-second)",
    dash: { solved: ["none", "9 5"], estimated: ["0.1 5", "0.1 9"] }[kind][setup],
  }));
  const highest = Math.max(0.01, ...lines.flatMap(({ values }) => values));
  const span = (/** @type {number} */ first) =>
    width > 1 ? `${first}–${first + width - 1}` : first;
  return card(
    "How long a game lasts",
    h("div", null, setups.map(lengthSummary)),
    lineChart({
      label: "The chance of each length of game. The table below has the numbers.",
      x: { title: "Turns", ticks: ticksTo(Math.max(5, firsts.at(-1) + width - 1)) },
      y: {
        title: width > 1 ? `Share of games, in steps of ${width} turns` : "Share of games",
        ticks: ticksTo(highest, 0.001),
        write: percentTick,
      },
      xs: firsts.map((first) => first + (width - 1) / 2),
      lines,
    }),
    fold(board, "lengthTable", "Show as a table", () =>
      dataTable(
        "The chance of each length of game",
        ["Turns", ...lines.map(({ name }) => name)],
        firsts.map((first, n) => [
          span(first),
          ...lines.map(({ values }) => percent(values[n], 2)),
        ]),
      ),
    ),
  );
}

/**
 * @param {any} setup
 * @param {number} place
 */
function lengthSummary({ meanTurns: mean, medianTurns }, place) {
  if (!mean) return null;
  const reach = mean.high > mean.low ? ` ±${((mean.high - mean.low) / 2).toFixed(1)}` : "";
  const median = medianTurns ? `, and half end within ${medianTurns}` : "";
  const text = ` ${mean.value.toFixed(1)}${reach} turns on average${median} `;
  return h("p", null, h("b", null, `${LETTERS[place]}:`), text, h("small", null, kindTag(mean)));
}
