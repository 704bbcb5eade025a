// The Kwąt stepper's odds. Python is asked only while the panel is open, and never during a move.

import { lineChart, seriesLook, ticksTo } from "../shared/chart.js";
import { dataTable, fold } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { count, percent, percentTick } from "../shared/numbers.js";
import { progressBar } from "../shared/readouts.js";
import { askForSlices } from "../shared/slices.js";
import { chanceBars, kindNote } from "./figures.js";

/** @typedef {import("../shared/board.js").Board} Board */

/** @param {Board} board */
export function oddsPanel(board) {
  return fold(board, "oddsOpen", "Who will win?", () => {
    askForOdds(board);
    const { odds, oddsRevision } = board.local;
    const current = oddsRevision === board.scene.revision;
    return h(
      "div.kw-card.kw-stack.kw-forecast",
      { "aria-busy": !(current && odds.done) },
      current && odds.problem ? h("p", null, odds.problem) : report(board, current),
    );
  });
}

/** @param {Board} board */
function askForOdds(board) {
  const { local } = board;
  const isUnfinished = ({ revision }) =>
    local.oddsOpen && !(local.oddsRevision === revision && local.odds.done);
  askForSlices(board, isUnfinished, ({ odds, error, revision }) => {
    const known = odds ?? { done: true, problem: error };
    // The last chart stays up until the next is ready.
    const history = known.history ?? (known.done ? null : local.odds?.history);
    Object.assign(local, { odds: { ...known, history }, oddsRevision: revision });
    board.drawSoon();
  });
}

/**
 * @param {Board} board
 * @param {boolean} current False while the figures are still those of the turn before.
 */
function report(board, current) {
  const { names, bots, table, winners } = board.scene;
  const { win = [], worth, history, progress = 0, done } = board.local.odds ?? {};
  const rows = names.map((name, seat) => ({
    label: h("bdi", null, name),
    series: seat,
    chance: win[seat],
  }));
  const assumed = !winners && bots.includes(null) && " It assumes that people always roll.";
  const cut = win[0]?.cutOff > 0 && ` ${count(win[0].cutOff)} of them were cut off with no winner.`;
  const label = worth && history ? "Refining" : "Working it out";
  const parts = [
    [
      h("h3", null, "Chance to win"),
      chanceBars(rows, 1),
      win.length > 0 && h("p.kw-hint", null, kindNote(win[0]), cut, assumed),
      worth && advice(worth, table.seat, names[table.seat], current),
      current && !done && progressBar(label, progress),
    ],
    history?.win[0].length === names.length && historyChart(board, history),
  ];
  return h(
    "div.kw-columns",
    null,
    parts.map((part) => h("div.kw-stack", null, part)),
  );
}

/**
 * @param {any} worth
 * @param {number} seat
 * @param {string} name
 * @param {boolean} current
 */
function advice({ choices, hint, bestPlay, safest }, seat, name, current) {
  const rows = Object.entries(choices).map(([choice, chance]) => ({
    label: `After a ${choice}`,
    series: seat,
    chance,
  }));
  const best = hint ? `${hint === "pass" ? "Pass" : "Roll"}.` : "Too close to call.";
  const later = bestPlay
    ? " This is the best reply to the others at this table, kept up at every later turn."
    : " Later turns are played as above.";
  return h(
    "div.kw-stack",
    { class: !current && "kw-forecast-stale" },
    h(
      "h3",
      null,
      "Should ",
      h("bdi", null, name),
      " roll or pass? ",
      h("strong", { role: "status" }, choices.pass ? best : "There is no choice."),
    ),
    chanceBars(rows, 1),
    h("p.kw-hint", null, kindNote(choices.roll), later),
    choices.pass &&
      safest &&
      h("p.kw-hint", null, `Against a perfect rival, the safest play is to ${safest}.`),
  );
}

/**
 * @param {Board} board
 * @param {{ turns: number[], win: import("./figures.js").Figure[][] }} history
 */
function historyChart(board, { turns, win }) {
  const { names, turn } = board.scene;
  const kinds = [...new Set(win.map(([{ kind }]) => kind))].join(", then ");
  return [
    lineChart({
      label: "Each player’s chance to win after each turn. The table below has the numbers.",
      x: { title: "Turn", ticks: ticksTo(Math.max(turns.at(-1), 10)) },
      y: { title: `Chance to win: ${kinds}`, ticks: [0, 0.25, 0.5, 0.75, 1], write: percentTick },
      xs: turns,
      lines: names.map((name, seat) => ({
        name,
        values: win.map((chances) => chances[seat].value),
        ...seriesLook(seat),
      })),
      cursor: Math.min(turn, turns.at(-1)),
    }),
    fold(board, "oddsTable", "Show as a table", () =>
      dataTable(
        "Chances to win after each turn",
        ["Turn", ...names, "Kind"],
        win.map((row, n) => [turns[n], ...row.map(({ value }) => percent(value, 1)), row[0].kind]),
      ),
    ),
  ];
}
