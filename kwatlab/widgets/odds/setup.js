// One set-up in the odds lab: its question, the answer, and each seat's chance.

import { dataTable, fold, select } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { count, counted, percent } from "../shared/numbers.js";
import { progressBar } from "../shared/readouts.js";
import { chanceBars, interval, kindNote } from "./figures.js";
import { describeTable } from "./tables.js";

/** @typedef {import("../shared/board.js").Board} Board */

export const LETTERS = ["A", "B"];

/**
 * @param {Board} board
 * @param {number} place
 * @param {number} most The chance that fills a bar.
 * @param {import("../shared/dom.js").Child} controls
 */
export function setupCard(board, place, most, controls) {
  const setup = board.scene.setups[place];
  const { finding, bots, win, simulated } = setup;
  const rows = bots.map((bot, seat) => ({
    label: seatLabel(board, place, seat, bot),
    series: seat,
    chance: win[seat],
    bracket: simulated[seat],
  }));
  const decided = win.length > 0 ? win.reduce((sum, { value }) => sum + value, 0) : 1;
  const drawn = bots.length > 1 && decided < 1 - 1e-6 && setup.cutOff === 0;
  const waiting = setup.simulating ? "Playing…" : "Press Play to find out.";
  return h(
    "section.kw-card.kw-stack.kw-odds-setup",
    { "aria-label": `Set-up ${LETTERS[place]}` },
    h(
      "div.kw-felt.kw-odds-finding",
      null,
      h("span.kw-token", { "aria-hidden": true }, LETTERS[place]),
      h("h2", null, finding.question, " ", h("strong", null, finding.answer)),
      h("p", null, finding.because || waiting),
      h("small", null, setup.ownGame ?? describeTable(setup.rules)),
    ),
    chanceBars(rows, most, bots.length > 1 ? decided / bots.length : undefined),
    drawn && h("p", null, `Nobody wins the other ${percent(1 - decided, 1)} of games.`),
    h("div.kw-odds-status", null, status(board, setup)),
    controls,
    win.length > 0 && fold(board, `numbers${place}`, "Show as a table", () => numbers(setup)),
  );
}

/**
 * @param {Board} board
 * @param {number} place
 * @param {number} seat
 * @param {string} bot
 */
function seatLabel(board, place, seat, bot) {
  const { offered, hasChoices } = board.scene.setups[place];
  const options = [...new Set([...offered, bot])].map((name) => [name, name]);
  const change = (/** @type {string} */ name) => board.send("bot", { place, seat, bot: name });
  return [
    h("b.kw-disc.kw-odds-seat", { "aria-hidden": true }, seat + 1),
    hasChoices
      ? select(`Player ${seat + 1}’s bot`, options, bot, change, { unseenLabel: true })
      : `Player ${seat + 1}`,
  ];
}

/**
 * @param {Board} board
 * @param {any} setup
 */
function status(board, setup) {
  const { win, played, games, cutOff, simulating, preparing, solving, unsolvedBecause } = setup;
  if (preparing !== null) return progressBar("Finding the best strategy", preparing);
  const even = win.length > 1 ? "Dotted line: an even share. " : "";
  const cut = `${counted(cutOff, "game")} had no winner after ${count(board.kit.turnCap)} turns.`;
  return [
    win.length > 0 && h("p.kw-hint", null, kindNote(win[0]), " ", unsolvedBecause),
    cutOff > 0 && h("p.kw-hint", null, cut),
    simulating && progressBar(`Played ${count(played)} of ${count(games)}`, played / games),
    !simulating && solving !== null && progressBar("Solving", solving),
    !simulating &&
      solving === null &&
      played > 0 &&
      h("p.kw-hint", null, `${even}Bracket: the 95% interval from ${counted(played, "game")}.`),
  ];
}

/** @param {any} setup */
function numbers({ win, simulated, played }) {
  const known = win[0].kind !== "estimated";
  const rows = win.map((chance, seat) => [
    `Player ${seat + 1}`,
    ...(known
      ? [`${percent(chance.value, 4)}${chance.fraction ? ` = ${chance.fraction}` : ""}`]
      : []),
    ...(played ? [percent(simulated[seat].value, 2), interval(simulated[seat])] : []),
  ]);
  const headings = [
    "Player",
    ...(known ? [`Chance, ${win[0].kind}`] : []),
    ...(played ? [`Estimated from ${count(played)}`, "95% interval"] : []),
  ];
  return dataTable("Each seat’s chance to win", headings, rows);
}
