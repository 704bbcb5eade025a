// The choice of dice, the felt that they land on, and the buttons that roll them.

import { button, checkbox, segments } from "../shared/controls.js";
import { die } from "../shared/dice.js";
import { h } from "../shared/dom.js";
import { capitalised, count, counted } from "../shared/numbers.js";
import { classics } from "./classics.js";

/** @typedef {import("../shared/board.js").Board} Board */

const MANY = [10, 100, 10_000];

/** @param {Board} board */
export function tray(board) {
  const { dice, rolls } = board.scene;
  return h(
    "div.kw-stack",
    null,
    kindPicker(board),
    dice.kind === "ordinary" && numberPicker(board),
    dice.kind === "qwinto" && colourPicker(board),
    h(
      "div.kw-felt.kw-tray",
      { class: !rolls && !dice.underWay && "kw-tray-fresh" },
      h(
        "div.kw-tray-dice",
        { style: { "--kw-dice": String(Math.max(2, dice.each.length)) } },
        dice.each.map((one, place) => trayDie(board, one, place)),
      ),
      h("p.kw-tray-score", null, score(board.scene)),
    ),
    throwButtons(board, rollLabel(dice), "Roll"),
    classics(board),
  );
}

/**
 * @param {Board} board
 * @param {string} label The main button's.
 * @param {string} verb
 */
export function throwButtons(board, label, verb) {
  const rollAll = (/** @type {number} */ times) => () => board.send("roll", { times });
  return h(
    "div.kw-throws",
    null,
    button(label, rollAll(1), { class: "kw-primary" }),
    MANY.map((times) =>
      button(`× ${count(times)}`, rollAll(times), { "aria-label": `${verb} × ${count(times)}` }),
    ),
  );
}

/**
 * @param {Board} board
 * @param {string} key
 */
function choose(board, key) {
  board.send("choose dice", { key });
}

/** @param {Board} board */
export function kindPicker(board) {
  const kind = board.scene.dice?.kind;
  const keys = { kwat: "kwat", ordinary: "2d6", qwinto: board.kit.colours.join(), own: "own" };
  const kinds = [
    ["kwat", "Kwąt"],
    ["ordinary", "Ordinary"],
    ["qwinto", "Qwinto"],
    ...(board.kit.hasOwnDice ? [["own", "Yours"]] : []),
  ];
  return segments("Dice", kinds, kind, (chosen) => chosen !== kind && choose(board, keys[chosen]));
}

/** @param {Board} board */
function numberPicker(board) {
  const sets = [
    ["1d6", "1 die"],
    ["2d6", "2 dice"],
    ["3d6", "3 dice"],
  ];
  return segments("How many dice", sets, board.scene.dice.key, (key) => choose(board, key));
}

/** @param {Board} board */
function colourPicker(board) {
  const chosen = board.scene.dice.key.split(",");
  const toggles = board.kit.colours.map((/** @type {string} */ colour) => {
    const isIn = chosen.includes(colour);
    const next = isIn ? chosen.filter((other) => other !== colour) : [...chosen, colour];
    const toggle = () =>
      next.length
        ? choose(board, next.join())
        : board.tell({ notice: "Keep at least one die. Add another before you take this one." });
    return checkbox(capitalised(colour), isIn, toggle);
  });
  return h("div.kw-row.kw-colour-picker", { role: "group", "aria-label": "Colours" }, toggles);
}

/**
 * @param {Board} board
 * @param {{ title: string, look: string, weights: number[], shows: string | null }} one
 * @param {number} place
 */
function trayDie(board, { title, look, weights, shows }, place) {
  const { each, underWay, throwId } = board.scene.dice;
  const faces = board.kit.faces[look];
  const top = faces.find((face) => face.name === shows);
  const landed = underWay && shows !== null;
  const rollAlone = () => !landed && board.send("roll die", { place });
  return h(
    "div.kw-tray-place",
    null,
    h("div.kw-tray-title", null, title, new Set(weights).size > 1 && ", weighted"),
    // A shortcut for fingers and mice; the button below does the same for everyone.
    h("div.kw-tray-die", { onclick: rollAlone }, die(faces, shows, throwId)),
    h(
      "div.kw-tray-reading",
      null,
      h("div.kw-word", null, shows ?? "?"),
      faces[0].gloss && h("div", null, top?.gloss ?? "not rolled"),
    ),
    each.length > 1 &&
      button("Roll this", rollAlone, { off: landed, "aria-label": `Roll this: ${title}` }),
  );
}

/** @param {{ each: { shows: string | null }[], underWay: boolean }} dice */
function rollLabel({ each, underWay }) {
  if (!underWay) return ["Roll the die", "Roll both dice"][each.length - 1] ?? "Roll all dice";
  const waiting = each.filter(({ shows }) => shows === null);
  return waiting.length > 1 ? "Roll the other dice" : "Roll the other die";
}

/** @param {{ dice: { total: number | null }, rolls: number, realRolls: number }} scene */
function score({ dice, rolls, realRolls }) {
  return [
    dice.total !== null && h("span.kw-tray-total", null, `Total ${dice.total}`),
    h("b", null, rolls ? counted(rolls, "roll") : "No rolls yet"),
    realRolls > 0 &&
      h("span", null, `${count(realRolls)} real, ${count(rolls - realRolls)} simulated`),
  ];
}
