// Redesigning Kwąt: what each face does, and each seat's tokens. Python checks every design.

import { button, checkbox, fold, select, textField } from "../shared/controls.js";
import { facePicture } from "../shared/dice.js";
import { h } from "../shared/dom.js";

/**
 * @typedef {import("../shared/dice.js").Face} Face
 * @typedef {Record<string, any>} Rules As Python gives them, or as typed.
 * @typedef {(rule: string, value: any) => void} SetRule
 * @typedef {{ title: string, rule: string, usual: Record<string, string>,
 *   menu: Record<string, string> }} Menu
 */

// The tests hold these menus in step with games/kwat/design.py.
/** @type {Record<string, Menu>} */
const MENUS = {
  acting: {
    title: "The acting die",
    rule: "acting_effects",
    usual: {
      oyo: "take",
      rahi: "put",
      řąha: "give-right",
      poryą: "get-right",
      xahąx: "piles-right",
      zerą: "nothing",
    },
    menu: {
      take: "take from the pot",
      put: "put in the pot",
      "give-right": "give to your right",
      "get-right": "get from your right",
      "piles-right": "all piles move right",
      nothing: "nothing happens",
      "give-left": "give to your left",
      "get-left": "get from your left",
      collect: "get from everyone",
      swap: "swap with your right",
      "put-all": "put all in the pot",
    },
  },
  counting: {
    title: "The counting die",
    rule: "counting_amounts",
    usual: { mwi: "1", řą: "2", łi: "3", łam: "half", nanarą: "all", pełinat: "0" },
    menu: {
      0: "none",
      1: "one",
      2: "two",
      3: "three",
      4: "four",
      5: "five",
      6: "six",
      7: "seven",
      8: "eight",
      9: "nine",
      10: "ten",
      half: "half, rounded down",
      all: "all",
    },
  },
};
const MOST_SEATS = 40;

/** @param {number} place */
function ordinal(place) {
  const isTeen = place > 10 && place < 20;
  return `${place}${(!isTeen && ["", "st", "nd", "rd"][place % 10]) || "th"}`;
}

/**
 * A rule's items, or null while it is as usual.
 * @param {Rules} rules
 * @param {string} rule
 */
function itemsOf(rules, rule) {
  const text = String(rules[rule] ?? "none");
  return text === "none" ? null : text.split(",");
}

/**
 * Each face of a die, with what it does under these rules.
 * @param {Rules} rules
 * @param {Menu} die
 * @returns {[face: string, choice: string][]}
 */
function choicesOn(rules, { rule, usual }) {
  const chosen = itemsOf(rules, rule) ?? Object.values(usual);
  return Object.keys(usual).map((face, place) => [face, chosen[place]]);
}

/**
 * What each redesigned face does, by its word.
 * @param {Rules} rules
 * @returns {Record<string, string>}
 */
export function changedFaces(rules) {
  return Object.fromEntries(
    Object.values(MENUS).flatMap((die) =>
      choicesOn(rules, die)
        .filter(([face, choice]) => choice !== die.usual[face])
        .map(([face, choice]) => [face, die.menu[choice]]),
    ),
  );
}

/**
 * What every face of a die does, as a sentence.
 * @param {Rules} rules
 * @param {"acting" | "counting"} die
 */
export function describeDie(rules, die) {
  const { title, menu } = MENUS[die];
  const faces = choicesOn(rules, MENUS[die]).map(([face, choice]) => `${face}: ${menu[choice]}`);
  return `${title} at this table. ${faces.join("; ")}.`;
}

/**
 * How a design differs from the usual game, a few words for each change.
 * @param {Rules} rules
 */
export function designChanges(rules) {
  return Object.entries(changedFaces(rules)).map(([face, does]) => `${face}: ${does}`);
}

/** @param {Rules} rules */
export function hasSeatTokens(rules) {
  return itemsOf(rules, "seat_tokens") !== null;
}

/** @param {Rules} rules */
export function revivalLabel(rules) {
  const faces = itemsOf(rules, "acting_effects") ? "a roll" : "řąha and xahąx";
  return `Revival: ${faces} can bring a player back`;
}

/**
 * The editor, folded away until it is asked for. Its heading says if it holds a design.
 * @param {import("../shared/board.js").Board} board
 * @param {Record<string, Face[]>} dice
 * @param {Rules} rules
 * @param {SetRule} set
 */
export function designEditor(board, dice, rules, set) {
  const tokens = fittedTokens(rules, set);
  const changes = designChanges(rules).length + (tokens ? 1 : 0);
  const title = `Redesign the game${changes ? ` (${changes} changed)` : ""}`;
  return fold(board, "design", title, () => [
    h("p.kw-hint", null, "Each face keeps its word. You choose what it does at this table."),
    h(
      "div.kw-design",
      null,
      Object.entries(MENUS).map(([name, die]) => dieFields(dice[name], die, rules, set)),
    ),
    seatFields(rules, tokens, set),
  ]);
}

/**
 * @param {Face[]} faces
 * @param {Menu} die
 * @param {Rules} rules
 * @param {SetRule} set
 */
function dieFields(faces, die, rules, set) {
  const { title, rule, usual, menu } = die;
  const chosen = choicesOn(rules, die).map(([, choice]) => choice);
  const isUsual = (/** @type {string[]} */ list) => `${list}` === `${Object.values(usual)}`;
  const rows = faces.map((face, place) => {
    const choose = (/** @type {string} */ choice) => {
      const after = chosen.map((other, n) => (n === place ? choice : other));
      set(rule, isUsual(after) ? "none" : after.join(","));
    };
    return h(
      "div.kw-design-face",
      { class: chosen[place] !== usual[face.name] && "kw-changed" },
      facePicture(face),
      select(face.name, Object.entries(menu), chosen[place], choose),
    );
  });
  const reset = button("Reset", () => set(rule, "none"), {
    class: "kw-quiet",
    off: isUsual(chosen),
    "aria-label": `Reset ${title.toLowerCase()}`,
  });
  return h(
    "div.kw-design-die",
    { role: "group", "aria-label": title },
    h("div.kw-design-head", null, h("b", null, title), reset),
    rows,
  );
}

/**
 * How many play, or 0 while what is typed is no such number.
 * @param {Rules} rules
 */
function seatsOf(rules) {
  const seats = Number(rules.players);
  return Number.isInteger(seats) && seats >= 2 && seats <= MOST_SEATS ? seats : 0;
}

/**
 * Each seat's tokens, if they have their own. The number of players is set elsewhere in a form,
 * so the list is cut or filled here to follow it.
 * @param {Rules} rules
 * @param {SetRule} set
 */
function fittedTokens(rules, set) {
  const [tokens, seats] = [itemsOf(rules, "seat_tokens"), seatsOf(rules)];
  if (!tokens || !seats || tokens.length === seats) return tokens;
  const fitted = Array.from({ length: seats }, (_, seat) => tokens[seat] ?? String(rules.tokens));
  queueMicrotask(() => set("seat_tokens", fitted.join(",")));
  return fitted;
}

/**
 * @param {Rules} rules
 * @param {string[] | null} tokens
 * @param {SetRule} set
 */
function seatFields(rules, tokens, set) {
  if (!tokens && !seatsOf(rules)) {
    return h("p.kw-hint", null, "To give players unequal tokens, first say how many play.");
  }
  // Commas separate the seats, so one that is typed is kept as a point.
  const write = (/** @type {string[]} */ list) =>
    set("seat_tokens", list.map((text) => text.replaceAll(",", ".")).join(","));
  const toggle = (/** @type {boolean} */ on) =>
    on ? write(Array(seatsOf(rules)).fill(String(rules.tokens))) : set("seat_tokens", "none");
  const fields = tokens?.map((typed, seat) =>
    textField(
      ordinal(seat + 1),
      typed,
      (text) => write(tokens.map((other, n) => (n === seat ? text : other))),
      { inputmode: "numeric" },
    ),
  );
  return [
    checkbox("Players start with unequal tokens", Boolean(tokens), toggle),
    fields && [
      h("div.kw-seat-tokens", { role: "group", "aria-label": "Each seat’s tokens" }, fields),
      h("p.kw-hint", null, "These go by the order of play: 1st is whoever starts."),
    ],
  ];
}
