// The class's predictions, its pooled experiment, and its answers.

import { barChart, barKey } from "../shared/bars.js";
import { lineChart, ticksTo } from "../shared/chart.js";
import { button, dataTable, fold, segments } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { count, counted, share, tick } from "../shared/numbers.js";
import { askForSlices } from "../shared/slices.js";
import { dotPlot } from "./dots.js";

/** @typedef {import("./dots.js").Board} Board */

const SOURCES = { live: "in class", code: "a code", file: "a file" };

/** @param {Board} board */
export function workOutAnswer(board) {
  askForSlices(board, ({ pooled }) => pooled.working);
}

/** @param {Board} board */
export function predictions(board) {
  const { guesses } = board.scene.pooled;
  if (!guesses.length) return h("p", null, "This round has no prediction.");
  return guesses.map(({ prompt, columns, dots, right, truth }, n) => [
    h("h3", null, prompt),
    dotPlot(board, { label: "Predictions", columns, dots, right }),
    h(
      "p",
      null,
      `One dot for each pupil: ${counted(dots.length, "prediction")}. `,
      truth && h("b", null, `The answer: ${truth}`),
    ),
    leftOut(board),
    fold(board, `reasons ${n}`, "As a table, with the pupils’ reasons", () =>
      dataTable(
        "Predictions",
        ["Pupil", "Prediction", "Reason"],
        dots.map(({ pupil, at, why }) => [pupil + 1, columns[at], h("bdi", null, why)]),
      ),
    ),
  ]);
}

/** @param {Board} board */
export function experiment(board) {
  const { tallies, pupils, working } = board.scene.pooled;
  const tally = tallies.find(({ key }) => key === board.local.tally) ?? tallies[0];
  const names = tallies.map(({ key, title }) => [key, title]);
  const watched = tally.rows[tally.watched];
  const choose = (/** @type {string} */ key) => board.set({ tally: key });
  const plots = [tally.dots && dots(board, tally), tally.running && running(tally)];
  const hasBars = tally.rows.length > (watched ? 2 : 0);
  const shown = hasBars ? [watched && h("div.kw-stack", null, plots), bars(tally)] : plots;
  return [
    h(
      "div.kw-pooled-head",
      null,
      watched ? figures(watched, tally.pupils) : h("h3", null, tally.prompt),
      tallies.length > 1 && segments("Experiment", names, tally.key, choose),
    ),
    h("div.kw-columns", null, shown),
    !tally.dots && leftOut(board),
    tally !== tallies[0] &&
      pupils.some(({ source }) => source === "code") &&
      h("p.kw-hint", null, "A result code holds the first experiment alone."),
    working && h("p", { role: "status" }, "Working out the answer…"),
    fold(board, "pupils", "As tables, where a pupil can be left out", () =>
      h("div.kw-columns", null, pupilTable(board), tally.running && runningTable(tally)),
    ),
  ];
}

/**
 * @param {any} row
 * @param {number} pupils
 */
function figures({ name, share: [hits, tries, realHits, realTries], percent, chance }, pupils) {
  const figure = (/** @type {string} */ value, /** @type {any} */ ...meaning) =>
    h("p", null, h("b.kw-word", null, value), h("span", null, meaning));
  return h(
    "div.kw-pooled-figures",
    null,
    figure(
      percent,
      h("span.kw-pooled-total", null, `${name}: ${count(hits)} of ${count(tries)}`),
      `, from ${counted(pupils, "pupil")}`,
    ),
    realTries > 0 &&
      figure(
        share("percent", realHits, realTries),
        `real dice alone: ${count(realHits)} of ${count(realTries)}`,
      ),
    figure(chance ?? "?", "exact chance"),
  );
}

/**
 * @param {Board} board
 * @param {any} tally
 */
function dots(board, { name, most, dots: all }) {
  const shown = Math.min(most, Math.max(10, ...all.map(({ at }) => at + 2)));
  const columns = Array.from({ length: shown + 1 }, (_, at) => at);
  const marked = all.map((dot) => ({ ...dot, partial: dot.tries < most }));
  return h(
    "div.kw-stack",
    null,
    dotPlot(board, { label: name, columns, dots: marked }),
    h(
      "p.kw-hint",
      null,
      `A dot for each pupil: “${name}” in ${most} rolls.`,
      marked.some(({ real }) => real) && " Square: real dice.",
      marked.some(({ partial }) => partial) && " Hollow: still rolling.",
    ),
    leftOut(board),
  );
}

/** @param {any} tally */
function running({ name, rows, watched, running: { stops, hits, band } }) {
  const shares = (/** @type {number[]} */ counts) => counts.map((part, n) => part / stops[n]);
  const { exact } = rows[watched];
  const seen = shares(hits);
  const [low, high] = [0, 1].map((side) => shares((band ?? []).map((ends) => ends[side])));
  const line = { name: "The class", values: seen, colour: "var(--kw-series-0)", dash: "none" };
  const truth = { name: "Exact", values: stops.map(() => exact), colour: "var(--kw-ink)" };
  const top = Math.max(...seen, ...high) || 1;
  return h(
    "div.kw-card.kw-pooled-chart",
    null,
    lineChart({
      label: `How often “${name}”, as each pupil’s rolls are added`,
      x: { title: "Rolls, adding one pupil at a time", ticks: ticksTo(stops.at(-1) ?? 100) },
      y: { title: "How often so far", ticks: ticksTo(top, 1e-6), write: (y) => tick("percent", y) },
      xs: stops,
      lines: band ? [{ ...truth, dash: "6 6" }, line] : [line],
      band: band && { name: "95% band", low, high },
    }),
  );
}

/** @param {any} tally */
function runningTable({ running: { stops, hits } }) {
  const rows = stops.map((stop, n) => [count(stop), hits[n], share("percent", hits[n], stop)]);
  return dataTable("The running total", ["Rolls", "Count", "How often"], rows);
}

/** @param {any} tally */
function bars({ title, prompt, rows, watched }) {
  const shares = rows.map(({ share: [hits, tries] }) => hits / (tries || 1));
  const longest = Math.max(...shares, ...rows.map(({ exact }) => exact ?? 0));
  const drawn = rows.map(({ name, share: [hits, tries], percent, exact, chance }, n) => ({
    name,
    value: shares[n],
    exact: chance && exact,
    cells: [
      [h("b", null, percent), " ", h("small", null, `${count(hits)} of ${count(tries)}`)],
      chance ?? "?",
    ],
  }));
  const answer = rows[0].how ? barKey("exact", rows[0].how) : "Chance";
  return h(
    "div.kw-card",
    { class: watched === undefined && "kw-pooled-large" },
    watched !== undefined && h("h3", null, prompt),
    barChart({ label: title, rows: drawn, most: longest, headings: ["The class", answer] }),
  );
}

/** @param {Board} board */
export function answers(board) {
  const { questions } = board.scene.pooled;
  if (!questions.length) return h("p", null, "Nobody has answered a question yet.");
  // The latest comes first, since it is the one that the class is talking about.
  const cards = [...questions].reverse().map(({ prompt, rows, answered }) =>
    h(
      "div.kw-card.kw-stack",
      null,
      h("h3", null, prompt),
      barChart({
        label: prompt,
        most: answered,
        rows: rows.map(([text, pupils, right]) => ({
          name: h("span", null, right && h("b.kw-pooled-right", null, "✓ Right: "), text),
          value: pupils,
          cells: [h("b", null, pupils)],
        })),
      }),
    ),
  );
  return [
    h("div.kw-columns.kw-pooled-answers", null, cards),
    h("p.kw-hint", null, "Where there are options, each pupil’s first choice is counted."),
  ];
}

/**
 * @param {Board} board
 * @param {number} pupil
 */
function leaveOutButton(board, pupil) {
  const out = !board.scene.pooled.pupils[pupil].leftOut;
  const label = out ? "Leave out" : "Count again";
  const press = () => {
    board.set({ picked: null });
    board.send("leave out", { pupil, out });
  };
  return button(label, press, { once: true, "aria-label": `${label}: pupil ${pupil + 1}` });
}

/** @param {Board} board */
function leftOut(board) {
  const { pupils } = board.scene.pooled;
  const pupil = board.local.picked;
  const out = pupils.filter(({ leftOut }) => leftOut).length;
  return [
    pupils[pupil] &&
      h("div.kw-row", null, `That is pupil ${pupil + 1}.`, leaveOutButton(board, pupil)),
    out > 0 && h("p.kw-hint", null, `Left out: ${counted(out, "pupil")}.`),
  ];
}

/** @param {Board} board */
function pupilTable(board) {
  const rows = board.scene.pooled.pupils.map(({ source, share: [hits, tries, , real] }, n) => [
    n + 1,
    SOURCES[source],
    `${hits} of ${tries}`,
    real,
    leaveOutButton(board, n),
  ]);
  return dataTable("Pupils", ["Pupil", "From", "First experiment", "Real dice", "Joker?"], rows);
}
