// The round Kwąt table: seats, tokens, the pot, and tokens on their way.

import { seriesLook } from "../shared/chart.js";
import { h } from "../shared/dom.js";

const MOST_NAMED_SEATS = 12;
const MOST_COINS = 15;
const MOST_TRAVELLING = 5;

/**
 * @typedef {{ from: number | null, to: number | null, amount: number, leg: number }} Journey
 *   Null is the pot. Leg 1 follows leg 0.
 * @typedef {(pile: number | null, tokens: number) => import("../shared/dom.js").Child} Addition
 *   Something more to draw on each pile.
 * @typedef {object} Table
 * @property {string[]} names
 * @property {number[]} hands
 * @property {number} pot
 * @property {number} seat Whose turn it is, or who has won.
 * @property {boolean} won
 * @property {Journey[]} journeys
 * @property {number} [nearest] The seat that is drawn at the bottom, if not seat 0.
 */

/**
 * @param {Table} table
 * @param {number | null} journeyId Tokens travel whenever this changes; null leaves them still.
 * @param {string[]} [notes] A few words under each seat.
 * @param {Addition} [addition]
 */
export function kwatTable(table, journeyId, notes = [], addition = () => null) {
  const seats = table.hands.length;
  const size = seats <= 6 ? "few" : seats <= MOST_NAMED_SEATS ? "many" : "crowd";
  const pot = h(
    "div.kw-pot",
    null,
    coins(table.pot),
    h("div", null, "Pot ", h("b", null, table.pot), change(table, null)),
    addition(null, table.pot),
  );
  const moving = table.journeys.map((journey) => travellers(journey, table));
  return h(
    `div.kw-table.kw-${size}`,
    null,
    h("div.kw-felt.kw-table-top", null, pot),
    size === "crowd" ? markers(table) : plaques("ol.kw-seats", table, notes, addition),
    journeyId !== null && h("div", { key: journeyId }, moving),
  );
}

/**
 * Names and tokens as a list, for a table too full to show them.
 * @param {Table} table
 * @param {Addition} [addition]
 */
export function roster(table, addition = () => null) {
  return table.hands.length > MOST_NAMED_SEATS && plaques("ol.kw-roster", table, [], addition);
}

/**
 * @param {string} list
 * @param {Table} table
 * @param {string[]} notes
 * @param {Addition} addition
 */
function plaques(list, table, notes, addition) {
  const seats = table.hands.map((_, seat) => plaque(table, seat, notes[seat], addition));
  return h(list, { "aria-label": "Seats" }, seats);
}

/**
 * Play goes clockwise, so each player's right is the seat before.
 * @param {number | null} seat
 * @param {Table} table
 * @returns {[number, number]} From -1 to 1, across and down.
 */
function place(seat, { hands, nearest = 0 }) {
  if (seat === null) return [0, 0];
  const angle = (2 * Math.PI * (seat - nearest)) / hands.length;
  return [-Math.sin(angle), Math.cos(angle)].map((part) => Number(part.toFixed(3)));
}

/**
 * @param {Table} table
 * @param {number} seat
 */
function seatProps(table, seat) {
  const { hands, seat: active } = table;
  const [x, y] = place(seat, table);
  return {
    class: seat === active ? "kw-active" : !hands[seat] && "kw-out",
    "aria-current": seat === active || null,
    style: { "--kw-x": x, "--kw-y": y, "--kw-colour": seriesLook(seat).colour },
  };
}

/**
 * @param {Table} table
 * @param {number} seat
 * @param {string | undefined} note
 * @param {Addition} addition
 */
function plaque(table, seat, note, addition) {
  const [name, hand] = [table.names[seat], table.hands[seat]];
  const winner = table.won && seat === table.seat;
  const letters = Math.max(name.length / 2, ...name.split(/[ -]/).map((word) => word.length));
  return h(
    "li.kw-seat",
    seatProps(table, seat),
    h("bdi.kw-name", { style: { "--kw-letters": letters } }, name),
    h("div.kw-hand", null, coins(hand), h("b", null, hand || "out")),
    addition(seat, hand),
    h("div.kw-seat-note", null, winner ? "★ winner" : hand > 0 && note),
    change(table, seat),
  );
}

/**
 * Numbered seats, for a table too full for names.
 * @param {Table} table
 */
function markers(table) {
  const discs = table.hands.map((_, seat) => h("div.kw-marker", seatProps(table, seat), seat + 1));
  return h("div", { "aria-hidden": true }, discs);
}

/** @param {number} count */
function coins(count) {
  const shown = Array.from({ length: Math.min(count, MOST_COINS) }, () => h("i.kw-coin"));
  return h("span.kw-coins", null, shown);
}

/**
 * What a pile gained or lost. It stays, so nothing depends on seeing the tokens move.
 * @param {Table} table
 * @param {number | null} pile
 */
function change({ journeys }, pile) {
  const net = journeys.reduce(
    (sum, { from, to, amount }) => sum + amount * ((to === pile) - (from === pile)),
    0,
  );
  return net !== 0 && h(`span.kw-change.kw-${net > 0 ? "gain" : "loss"}`, null, signed(net));
}

/** @param {number} number */
export function signed(number) {
  return number > 0 ? `+${number}` : String(number).replace("-", "−");
}

/**
 * @param {Journey} journey
 * @param {Table} table
 */
function travellers({ from, to, amount, leg }, table) {
  const [[fromX, fromY], [x, y]] = [place(from, table), place(to, table)];
  return Array.from({ length: Math.min(amount, MOST_TRAVELLING) }, (_, n) => {
    const delay = `${0.25 + 0.55 * leg + 0.04 * n}s`;
    const ends = { "--kw-from-x": fromX, "--kw-from-y": fromY, "--kw-x": x, "--kw-y": y };
    return h("i.kw-coin.kw-traveller", { style: { ...ends, "animation-delay": delay } });
  });
}
