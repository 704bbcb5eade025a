// Any game's position, as position.py gives it: the table, and the moves that a seat can make.

import { seriesLook } from "../shared/chart.js";
import { button, textField } from "../shared/controls.js";
import { die } from "../shared/dice.js";
import { h } from "../shared/dom.js";

/**
 * @typedef {import("../shared/board.js").Board} Board
 * @typedef {{ label: string, value: string }} Fact
 * @typedef {{ name: string, svg: string | null, fresh?: boolean }} Thrown
 * @typedef {object} Position
 * @property {string[]} names
 * @property {(string | null)[]} bots
 * @property {number | null} active
 * @property {boolean} byChance
 * @property {number[] | null} winners
 * @property {string[] | null} scores
 * @property {string[]} choices
 * @property {boolean} moreChoices
 * @property {Thrown[]} dice
 * @property {string} story
 * @property {{ address: string, description: string } | null} picture
 * @property {Fact[]} shared
 * @property {Fact[][]} own
 */

const LONGEST_FIGURE = 7;
const MOST_LARGE_BUTTONS = 4;

/**
 * The felt, with the seats, the picture or the facts, and this turn's dice.
 * @param {Board} board Its kit holds `position_kit()`.
 * @param {Position} position
 * @param {number | null} throwId The last dice tumble when this changes.
 */
export function gameTable(board, position, throwId) {
  const { names, picture, shared, dice } = position;
  const thrown = dice.map((one, n) =>
    h(
      "div",
      { role: "img", "aria-label": one.name, key: n },
      thrownDie(board, one, one.fresh ? throwId : null),
    ),
  );
  return h(
    "div.kw-felt.kw-any-table",
    null,
    h(
      "ul.kw-any-seats",
      null,
      names.map((_, seat) => seatCard(position, seat)),
    ),
    picture && h("img.kw-any-picture", { src: picture.address, alt: picture.description }),
    h("div.kw-any-dice", { role: "group", "aria-label": "This turn’s dice" }, thrown),
    factList(shared),
  );
}

/**
 * @param {Board} board
 * @param {Thrown} thrown
 * @param {number | null} throwId
 */
export function thrownDie(board, { name, svg }, throwId) {
  return die(svg ? [{ name, svg }] : board.kit.pips, name, throwId);
}

/**
 * @param {Position} position
 * @param {number} seat
 */
function seatCard({ names, bots, active, winners, scores, own }, seat) {
  const won = winners?.includes(seat);
  const facts = scores ? [{ label: "score", value: scores[seat] }] : own[seat];
  const notes = [won && "winner", bots[seat] && `bot: ${bots[seat]}`].filter(Boolean);
  return h(
    "li.kw-any-seat",
    {
      class: (won || seat === active) && "kw-active",
      "aria-current": seat === active || null,
      style: { "--kw-colour": seriesLook(seat).colour },
    },
    h("bdi", null, names[seat]),
    factList(facts),
    notes.length > 0 && h("div.kw-hint", null, notes.join(", ")),
  );
}

/** @param {Fact[]} facts */
function factList(facts) {
  const items = facts.map(({ label, value }) =>
    h(
      "div",
      { class: value.length > LONGEST_FIGURE && "kw-any-long" },
      h("dt", null, label),
      h("dd", null, value),
    ),
  );
  return items.length > 0 && h("dl.kw-any-facts", null, items);
}

/**
 * Who has won, or whose turn it is.
 * @param {Position} position
 */
export function headline({ names, active, winners }) {
  const name = (/** @type {number} */ seat) => h("bdi", null, names[seat]);
  if (!winners) return active === null ? "Chance decides" : [name(active), " to play"];
  if (winners.length === 0) return "Nobody wins";
  const all = winners.map((seat, n) => [n > 0 && " and ", name(seat)]);
  return [all, winners.length > 1 ? " share the win!" : " wins!"];
}

/**
 * A button for each of the seat's moves, and a field when there are too many to list.
 * @param {Board} board
 * @param {Position} position
 * @param {(text: string) => unknown} onMove
 */
export function moveButtons(board, { choices, moreChoices }, onMove) {
  const look = { once: true, class: choices.length <= MOST_LARGE_BUTTONS && "kw-primary" };
  return [
    choices.map((text) => button(text, () => onMove(text), look)),
    moreChoices && typedMove(board, onMove),
  ];
}

/**
 * @param {Board} board
 * @param {(text: string) => unknown} onMove
 */
export function typedMove(board, onMove) {
  const typed = board.local.typedMove ?? "";
  return textField("Or type another, and press Enter", typed, (t) => board.set({ typedMove: t }), {
    onEnter: () => onMove(board.local.typedMove ?? ""),
  });
}
