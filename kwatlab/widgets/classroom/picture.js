// One pooled picture: its headline figures, and its panels side by side.

import { barChart, barKey } from "../shared/bars.js";
import { lineChart, ticksTo } from "../shared/chart.js";
import { button, select } from "../shared/controls.js";
import { facePicture } from "../shared/dice.js";
import { h } from "../shared/dom.js";
import { count, counted, tick } from "../shared/numbers.js";
import { dotPlot } from "./dots.js";

/**
 * @typedef {import("../shared/board.js").Board} Board
 * @typedef {import("../shared/dom.js").Child} Child
 */

const FEW_BARS = 7;

/** @type {Record<string, (board: Board, panel: any, isMarked: boolean) => Child>} */
const PANELS = { dots: dotPlot, bars, running, grid, gaps };

/**
 * The picture that the teacher chose at this step, or else the step's own.
 * With no class to follow, it is the first that has results.
 * @param {Board} board
 * @param {any} pooled
 */
export function shownPicture(board, { pictures, keyAt }) {
  const { step } = board.scene;
  const { picture: chosen } = board.local;
  const keys = [chosen?.step === step && chosen?.key, keyAt[step]];
  const found = keys.map((key) => pictures.find((/** @type {any} */ one) => one.key === key));
  return found[0] ?? found[1] ?? pictures.find((/** @type {any} */ p) => p.pupils) ?? pictures[0];
}

/**
 * @param {Board} board
 * @param {any} pooled
 */
export function pictureChooser(board, pooled) {
  /** @type {{ key: string, step: number, title: string, name: string }[]} */
  const pictures = pooled.pictures;
  /** @type {[string, string][]} */
  const options = pictures.map(({ key, step, title, name }) => {
    const isAlone = pictures.filter((other) => other.step === step).length === 1;
    return [key, name && !isAlone ? `${title}: ${name}` : title];
  });
  const choose = (/** @type {string} */ key) =>
    board.set({ picture: { key, step: board.scene.step }, picked: null });
  return (
    options.length > 1 &&
    select("Picture", options, shownPicture(board, pooled).key, choose, { unseenLabel: true })
  );
}

/**
 * Pupils go on answering after the reveal, so what is right is marked only when the teacher asks.
 * @param {Board} board
 * @param {string} key What is on show.
 */
export function markButton(board, key) {
  const isOn = board.local.marked === key;
  const press = () => board.set({ marked: isOn ? null : key });
  return button(isOn ? "Hide the marks" : "Mark what is right", press);
}

/**
 * It fills the height of a `.kw-stage`, and has a height of its own anywhere else.
 * @param {Board} board
 * @param {any} one One of a pooled scene's pictures.
 * @param {Child} [controls] What stands beside the figures.
 */
export function picture(board, { key, prompt, pupils, figures, panels }, controls) {
  const onRequest = panels.some((/** @type {any} */ panel) => panel.isMarkedOnRequest);
  const isMarked = !onRequest || board.local.marked === key;
  const headline = figures.map((/** @type {any} */ { value, meaning }, /** @type {number} */ n) =>
    h(
      "p",
      null,
      h("b.kw-word", null, value),
      h("span", { class: !n && "kw-pooled-total" }, meaning),
    ),
  );
  const drawn = panels.map((/** @type {any} */ panel, /** @type {number} */ n) =>
    h(
      "figure.kw-panel",
      { key: `${key} ${n}` },
      PANELS[panel.kind](board, panel, isMarked),
      h(
        "figcaption",
        null,
        panel.caption,
        panel.real?.length > 0 && " Square: real dice.",
        panel.partial?.length > 0 && " Hollow: still rolling.",
      ),
    ),
  );
  return h(
    "div.kw-picture",
    { "data-picture": key },
    h(
      "div.kw-pooled-head",
      null,
      h("div.kw-pooled-figures", null, figures.length ? headline : h("h3", null, prompt)),
      h(
        "div.kw-row",
        null,
        h("span.kw-hint", null, `From ${counted(pupils, "pupil")}`),
        onRequest && markButton(board, key),
        controls,
      ),
    ),
    h("div.kw-panels", null, drawn),
  );
}

/**
 * @param {Board} _
 * @param {{ caption: string, rows: any[], most: number | null, hasNoChance?: boolean }} panel
 */
function bars(_, { caption, rows, most, hasNoChance }) {
  const shares = rows.map(({ share: [hits, tries] }) => hits / (tries || 1));
  const longest = most ?? Math.max(...shares, ...rows.map(({ exact }) => exact ?? 0));
  const key = rows[0]?.how && barKey("exact", rows[0].how);
  if (rows.length > FEW_BARS) return columns(caption, rows, shares, longest || 1, key);
  const drawn = rows.map(({ name, share: [hits, tries], percent, exact, chance }, n) => ({
    name,
    value: shares[n],
    exact,
    cells: [
      [h("b", null, percent), " ", h("small", null, `${count(hits)} of ${count(tries)}`)],
      !hasNoChance && (chance ?? "?"),
    ],
  }));
  const headings = ["The class", !hasNoChance && (key || "Chance")];
  return barCard(rows.length, barChart({ label: caption, rows: drawn, most: longest, headings }));
}

/**
 * @param {number} rows
 * @param {Child} chart
 */
function barCard(rows, chart) {
  return h("div.kw-card.kw-pooled-bars", { style: { "--rows": rows } }, chart);
}

/**
 * Bars that are too many to lie one above another stand side by side.
 * @param {string} label
 * @param {any[]} rows
 * @param {number[]} shares
 * @param {number} longest
 * @param {Child} key
 */
function columns(label, rows, shares, longest, key) {
  const height = (/** @type {number} */ share) => `${(100 * share) / longest}%`;
  const drawn = rows.map(({ name, percent, exact, chance }, n) =>
    h(
      "div",
      { role: "img", "aria-label": `${name}: ${percent}${chance ? `, against ${chance}` : ""}` },
      h("b", null, percent),
      h(
        "div",
        null,
        h("i.kw-bar-fill", { style: { height: height(shares[n]) } }),
        chance && h("i.kw-column-exact", { style: { bottom: height(exact) } }),
      ),
      h("span", null, name),
    ),
  );
  const props = { role: "group", "aria-label": label, style: { "--columns": rows.length } };
  return h("div.kw-card.kw-pooled-columns", null, h("div", props, drawn), h("p", null, key));
}

/**
 * @param {Board} _
 * @param {{ caption: string, rows: { name: string, gap: number, games: number }[] }} panel
 */
function gaps(_, { caption, rows }) {
  const drawn = rows.map(({ name, gap, games }) => ({
    name: h("span.kw-pooled-design", { title: name }, name),
    value: gap,
    cells: [h("b", null, gap.toFixed(1)), count(games)],
  }));
  const headings = ["Gap in percentage points", "Games"];
  const most = rows[0]?.gap ?? 1;
  return barCard(rows.length, barChart({ label: caption, rows: drawn, most, headings }));
}

/**
 * @param {Board} _
 * @param {{ name: string, stops: number[], hits: number[], exact: number, band: number[][] | null }} panel
 */
function running(_, { name, stops, hits, exact, band }) {
  const shares = (/** @type {number[]} */ counts) => counts.map((part, n) => part / stops[n]);
  const seen = shares(hits);
  const [low, high] = [0, 1].map((side) => shares((band ?? []).map((ends) => ends[side])));
  const line = { name: "The class", values: seen, colour: "var(--kw-series-0)", dash: "none" };
  const truth = { name: "Exact", values: stops.map(() => exact), colour: "var(--kw-ink)" };
  const top = Math.max(...seen, ...high, 0) || 1;
  return h(
    "div.kw-card.kw-pooled-chart",
    null,
    lineChart({
      label: `How often “${name}”, as each pupil’s rolls are added`,
      x: { title: "Rolls, adding one pupil at a time", ticks: ticksTo(stops.at(-1) ?? 100) },
      y: { title: "How often so far", ticks: ticksTo(top, 1e-6), write: (y) => tick("percent", y) },
      xs: stops,
      lines: band ? [{ ...truth, dash: "6 6" }, line] : [line],
      band: band ? { name: "95% band", low, high } : undefined,
    }),
  );
}

/**
 * Everyone's painted squares, laid over each other.
 * @param {Board} board
 * @param {{ caption: string, looks: string[], axes: string[][], times: number[], most: number,
 *   right: number[] }} panel
 * @param {boolean} isMarked
 */
function grid(board, { caption, looks, axes, times, most, right }, isMarked) {
  const [down, across] = axes.map((names, die) =>
    names.map((name, n) => {
      const face = board.kit.dice?.[looks[die]]?.[n];
      const role = die ? "columnheader" : "rowheader";
      return h("div.kw-word", { role }, face && facePicture(face), name);
    }),
  );
  const square = (/** @type {number} */ place) => {
    const share = times[place] / (most || 1);
    const isRight = isMarked && right.includes(place);
    const look = [share > 0.55 && "kw-overlay-dense", isRight && "kw-overlay-right"];
    return h(
      "div",
      { role: "cell", style: { "--share": share }, class: look },
      times[place] || "",
      isRight && h("span", { role: "img", "aria-label": "right" }, "✓"),
    );
  };
  const rows = down.map((heading, row) => [
    heading,
    across.map((_, column) => square(row * across.length + column)),
  ]);
  const style = { "--rows": down.length, "--columns": across.length };
  return h(
    "div.kw-felt.kw-overlay",
    { role: "table", "aria-label": caption, style },
    [[h("div", { role: "cell" }), across], ...rows].map((row) => h("div", { role: "row" }, row)),
  );
}
