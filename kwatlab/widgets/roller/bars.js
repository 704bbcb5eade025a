// What has come up, as bars against the exact chances.

import { barChart, barKey } from "../shared/bars.js";
import { card, dataTable, fold, segments } from "../shared/controls.js";
import { facePicture } from "../shared/dice.js";
import { h } from "../shared/dom.js";
import { capitalised, count, counted, share } from "../shared/numbers.js";

/**
 * @typedef {import("../shared/board.js").Board} Board
 * @typedef {{ name: string, seen: number, real: number, exact: [number, number] }} Bar
 * @typedef {{ title: string, faces?: import("../shared/dice.js").Face[], bars: Bar[] }} Tally
 */

const STYLES = [
  ["fraction", "Fraction"],
  ["decimal", "Decimal"],
  ["percent", "Percent"],
];

/** @param {Board} board */
export function barsCard(board) {
  const { dice, realRolls } = board.scene;
  const tallies = board.scene.tallies.map((/** @type {Bar[]} */ bars, place) => ({
    title: capitalised(dice.each[place]?.title ?? "total"),
    faces: board.kit.faces[dice.each[place]?.look],
    bars,
  }));
  // With a total, that is the story, and each die is there on request.
  const hasTotal = tallies.length > dice.each.length;
  const picked = tallies.find(({ title }) => title === board.local.tally) ?? tallies.at(-1);
  const shown = hasTotal ? [picked] : tallies;
  const choices = [tallies.at(-1), ...tallies.slice(0, -1)].map(({ title }) => [title, title]);
  // One scale for all, so that equal chances stand in line.
  const longest = Math.max(...shown.map(({ bars }) => longestShare(bars)));
  return card(
    "What has come up",
    numberStyles(board),
    shown.map((tally) => chart(board, tally, longest)),
    h(
      "div.kw-tally-key.kw-hint",
      null,
      barKey("fill", realRolls ? "Simulated" : "Your rolls"),
      realRolls > 0 && barKey("striped", "Real"),
      barKey("exact", "Exact chance"),
    ),
    hasTotal && segments("Bars for", choices, picked.title, (tally) => board.set({ tally })),
    fold(board, "barTables", "Show as a table", () => shown.map((tally) => table(board, tally))),
  );
}

/** @param {Board} board */
export function numberStyles(board) {
  const choose = (/** @type {string} */ style) => board.send("show as", { style });
  return segments("Show numbers as", STYLES, board.scene.showAs, choose);
}

/** @param {Bar[]} bars */
function rollsIn(bars) {
  return bars.reduce((sum, { seen }) => sum + seen, 0);
}

/** @param {Bar[]} bars */
function longestShare(bars) {
  const rolls = rollsIn(bars) || 1;
  return Math.max(...bars.flatMap((bar) => [1.35 * chance(bar), bar.seen / rolls]));
}

/** @param {Bar} bar */
function chance({ exact }) {
  return exact[0] / exact[1];
}

/**
 * @param {Board} board
 * @param {Tally} tally
 * @param {number} longest The share that fills a bar.
 */
function chart({ scene }, { title, faces, bars }, longest) {
  const rolls = rollsIn(bars);
  const seenShare = (/** @type {number} */ seen) => (rolls ? seen / rolls : 0);
  const rows = bars.map((bar, place) => ({
    name: [
      faces && facePicture(faces[place]),
      h(
        "div",
        null,
        h("bdi.kw-word", null, bar.name),
        faces?.[place].gloss && h("div.kw-hint", null, faces[place].gloss),
      ),
    ],
    value: seenShare(bar.seen),
    striped: seenShare(bar.real),
    exact: chance(bar),
    cells: [
      h("b", null, share(scene.showAs, bar.seen, rolls)),
      h("span.kw-hint", null, share(scene.showAs, ...bar.exact)),
    ],
  }));
  return h(
    "div",
    { class: !faces && "kw-tally-totals" },
    barChart({
      label: `${title}: bars for ${counted(rolls, "roll")} against the exact chances`,
      title: h("span.kw-word", null, title),
      headings: ["Seen", "Exact"],
      rows,
      most: longest,
    }),
    rolls < scene.rolls &&
      h("p.kw-hint", null, `Out of the ${counted(rolls, "roll")} in which this was recorded.`),
  );
}

/**
 * @param {Board} board
 * @param {Tally} tally
 */
function table({ scene }, { title, faces, bars }) {
  const rolls = rollsIn(bars);
  const ifReal = (/** @type {string} */ cell) => (scene.realRolls ? [cell] : []);
  return dataTable(
    title,
    [title, "Count", ...ifReal("Real"), "Seen", "Exact"],
    bars.map(({ name, seen, real, exact }, place) => [
      faces?.[place].gloss ? `${name} (${faces[place].gloss})` : name,
      count(seen),
      ...ifReal(count(real)),
      share(scene.showAs, seen, rolls),
      share(scene.showAs, ...exact),
    ]),
  );
}
