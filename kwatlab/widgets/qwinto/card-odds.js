// The exact odds of the card game: what is unseen, and what the next draw may be.

import { card } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { chip, painted, signed } from "./sheet.js";

const PLACES = {
  drawable: { mark: null, label: "may be drawn" },
  held: { mark: "?", label: "in a hidden hand" },
  hand: { mark: "✓", label: "in your hand" },
  square: { mark: "□", label: "face up" },
  covered: { mark: "·", label: "covered" },
};

/** @param {import("../shared/board.js").Board} board */
export function cardOdds(board) {
  const { where, unseen, drawable, suits, values } = board.scene.odds;
  const chance = (/** @type {string[]} */ [fraction, percent]) =>
    h("td.kw-q-chance", null, drawable > 0 && [h("b", null, percent), h("small", null, fraction)]);
  const rows = board.kit.suits.map((suit, row) => {
    const cards = where[row].map((place, column) => {
      const { mark, label } = PLACES[place];
      return h(
        "td",
        { "data-where": place, style: painted(board, suit) },
        h("span", { "aria-hidden": true }, mark ?? signed(board.kit.values[column])),
        h("span.kw-unseen", null, label),
      );
    });
    return h("tr", null, h("th", { scope: "row" }, chip(board, suit)), cards, chance(suits[row]));
  });
  const head = board.kit.values.map((value) => h("th", { scope: "col" }, signed(value)));
  const table = h(
    "table.kw-q-deck",
    { "aria-label": "Where each card is, and the chance of drawing each colour and value" },
    h("tbody", null, h("tr", null, h("td", null), head, h("th", { scope: "col" }, "Next")), rows),
    h("tfoot", null, h("tr", null, h("th", { scope: "row" }, "Next"), values.map(chance))),
  );
  const key = Object.values(PLACES).flatMap(({ mark, label }) => (mark ? `${mark} ${label}` : []));
  const next = drawable
    ? `The next card off the pile is any of the ${drawable} in colour, each with chance 1/${drawable}.`
    : "The pile is empty.";
  return card(
    `Unseen cards: ${unseen}`,
    h("p", null, next, !board.scene.hand && " These odds do not look at any hand."),
    table,
    h("p.kw-hint", null, key.map((item) => item.replaceAll(" ", "\u00a0")).join("\u2003")),
  );
}
