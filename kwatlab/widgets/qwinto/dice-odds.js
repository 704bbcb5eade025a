// The exact odds of the dice game, for the sheet in front.

import { card, dataTable, fold, segments } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { chip, rowsOf } from "./sheet.js";

/**
 * @typedef {import("../shared/board.js").Board} Board
 * @typedef {[fraction: string, percent: string]} Chance
 * @typedef {{ colours: string[], fits: number[], chances: Chance[] }} Pick
 */

const ROLLS = ["One roll", "With the re-roll"];

/**
 * @param {Board} board
 * @param {string[]} dice The dice on the table, which the panel follows until told otherwise.
 */
export function diceOdds(board, dice) {
  /** @type {Pick[]} */
  const picks = board.scene.odds.picks;
  const { looking } = board.local;
  const wanted = looking?.instead === dice.join() ? looking.at : dice.join();
  const pick = picks.find(({ colours }) => colours.join() === wanted) ?? picks.at(-1);
  const rows = picks.map(({ colours, chances }) => {
    const props = {
      type: "button",
      "aria-pressed": colours === pick.colours,
      onclick: () => board.set({ looking: { at: colours.join(), instead: dice.join() } }),
    };
    const chips = colours.map((colour) => chip(board, colour));
    return [h("button.kw-q-pick", props, chips), ...chances.map(written)];
  });
  return h(
    "div.kw-columns.kw-q-odds",
    null,
    card(
      ["Chance that ", h("bdi", null, board.scene.names[board.scene.seat]), " can write"],
      dataTable("Chance to write", ["Dice", ...ROLLS], rows),
      h("p.kw-hint", null, "The re-roll is used only if the first total does not fit."),
    ),
    totalsCard(board, pick),
    cellsCard(board, pick),
  );
}

/** @param {Chance} chance */
function written([fraction, percent]) {
  return [h("span.kw-hint", null, fraction.includes("/") && fraction), " ", h("b", null, percent)];
}

/**
 * @param {Board} board
 * @param {Pick} pick
 */
function totalsCard(board, { colours, fits }) {
  /** @type {[number, number, Chance][]} */
  const totals = board.kit.totals[colours.length];
  const most = Math.max(...totals.map(([, ways]) => ways));
  const all = totals.reduce((sum, [, ways]) => sum + ways, 0);
  const bars = totals.map(([total, ways]) =>
    h(
      "div",
      { "data-fits": fits.includes(total) },
      h("small", null, ways),
      h("i", { style: { height: `${(8 * ways) / most}em` } }),
      h("b", null, total),
    ),
  );
  const table = () =>
    dataTable(
      "Totals",
      ["Total", "Ways", "Chance", "Fits"],
      totals.map(([n, ways, chance]) => [
        n,
        ways,
        written(chance),
        fits.includes(n) ? "yes" : "no",
      ]),
    );
  return card(
    ["Totals of ", colours.map((colour) => chip(board, colour))],
    h("div.kw-q-bars", { role: "img", "aria-label": "The ways to roll each total" }, bars),
    h("p.kw-hint", null, `Ways out of ${all}. A hollow bar is a total that fits nowhere.`),
    fold(board, "totalsTable", "Show as a table", table),
  );
}

/**
 * @param {Board} board
 * @param {Pick} pick
 */
function cellsCard(board, { colours }) {
  const rolls = board.local.rolls ?? 0;
  /** @type {(Chance[] | null)[]} */
  const chances = board.scene.odds.cells[colours.length].map((chance, number) =>
    colours.includes(board.kit.cells[number].row) ? chance : null,
  );
  /** @type {Parameters<typeof rowsOf>[1]} */
  const draw = (_, number, shape) =>
    h("div.kw-q-cell", shape, h("span", null, chances[number]?.[rolls][1].replace("%", "")));
  const table = () =>
    dataTable(
      "Cells",
      ["Cell", ...ROLLS],
      chances.flatMap((chance, n) =>
        chance ? [[board.kit.cells[n].name, ...chance.map(written)]] : [],
      ),
    );
  return card(
    "Chance of each empty cell, in %",
    h(
      "div.kw-q-paper",
      null,
      rowsOf(board, draw, { role: "img", "aria-label": "Chances by cell" }),
    ),
    segments("Rolls", [...ROLLS.entries()], rolls, (n) => board.set({ rolls: n })),
    fold(board, "cellsTable", "Show as a table", table),
  );
}
