// Qwinto with dice.

import { button, fold, select } from "../shared/controls.js";
import { die } from "../shared/dice.js";
import { h } from "../shared/dom.js";
import { advance, move } from "../stepper/timeline.js";
import { diceOdds } from "./dice-odds.js";
import { chip, note, noteOn } from "./sheet.js";
import { callSign, MAIN, sheetGame } from "./table.js";

/** @typedef {import("../shared/board.js").Board} Board */

/**
 * The dice that are in play, or that the player has picked up.
 * @param {Board} board
 * @returns {string[]}
 */
function chosen(board) {
  const { dice } = board.scene;
  return dice.length ? dice : (board.local.picked ?? Object.keys(board.kit.dice));
}

/**
 * @param {Board} board
 * @returns {import("./table.js").Tray}
 */
function tray(board) {
  const { call, winners, phase } = board.scene;
  const dice = Object.keys(board.kit.dice).map((colour) => dieButton(board, colour));
  const sign = call ? callSign(board, call) : h("p.kw-q-aside", null, aside(board));
  return {
    pieces: [h("div.kw-q-dice", null, dice, !winners && sign), advisedSets(board)],
    task: phase === "choose" ? "choose your dice" : "The dice are chosen",
    buttons: buttons(board),
    tools: fold(board, "force", "Force a roll, or enter real dice", () => forceForm(board)),
  };
}

/** @param {Board} board */
function aside(board) {
  return !board.scene.botToMove && "Tap a die to leave it out or take it.";
}

/**
 * Each set of dice under its expected final score. A tap picks it up.
 * @param {Board} board
 */
function advisedSets(board) {
  const { hint, phase } = board.scene;
  if (!hint || phase !== "choose") return null;
  const sets = hint.map((advice) => {
    const picked = advice.move.split(" ").slice(1);
    const chips = picked.map((colour) => chip(board, colour));
    return button([chips, note(advice)], () => board.set({ picked }), {
      class: "kw-q-lesser",
      "aria-label": `Take ${picked.join(" ")}: ${advice.expected}`,
      "aria-pressed": `${picked}` === `${chosen(board)}`,
    });
  });
  return h("div.kw-q-sets", null, sets);
}

/**
 * @param {Board} board
 * @param {string} colour
 */
function dieButton(board, colour) {
  const { faces, throwId, phase, call, botToMove } = board.scene;
  const inPlay = botToMove && !board.local.force ? Object.keys(faces) : chosen(board);
  const taken = inPlay.includes(colour);
  const others = (/** @type {string} */ each) => inPlay.includes(each) !== (each === colour);
  const choosing = phase === "choose";
  const props = {
    type: "button",
    "aria-label": `${colour} die${call && taken ? `: ${faces[colour]}` : ""}`,
    "aria-pressed": taken,
    "aria-disabled": !choosing,
    onclick: () => choosing && board.set({ picked: Object.keys(board.kit.dice).filter(others) }),
  };
  const shown = die(
    board.kit.dice[colour],
    String(faces[colour] ?? 6),
    faces[colour] ? throwId : null,
  );
  return h("button.kw-q-die", props, shown);
}

/** @param {Board} board */
function buttons(board) {
  const dice = chosen(board);
  const choice = (/** @type {string} */ label, /** @type {string} */ text, options = {}) =>
    button([label, noteOn(board, text)], () => move(board, text), { once: true, ...options });
  switch (board.scene.phase) {
    case "choose": {
      const label = ["Take a die", "Roll 1 die", "Roll 2 dice", "Roll 3 dice"][dice.length];
      return [choice(label, `roll ${dice.join(" ")}`, { ...MAIN, off: !dice.length })];
    }
    case "chance":
      return [button("Roll", () => advance(board), MAIN)];
    case "decide":
      return [choice("Roll again", "reroll", MAIN), choice("Keep", "keep")];
    default:
      return false;
  }
}

/** @param {Board} board */
function forceForm(board) {
  const { phase } = board.scene;
  const dice = chosen(board);
  if (phase === "write" || phase === "over" || !dice.length) {
    return h("p.kw-hint", null, "A roll can be forced when dice are about to be rolled.");
  }
  const forced = board.local.forced ?? {};
  const face = (/** @type {string} */ colour) => forced[colour] ?? "1";
  const fields = dice.map((colour) =>
    select(
      `The ${colour} die shows`,
      board.kit.dice[colour].map(({ name }) => [name, name]),
      face(colour),
      (shown) => board.set({ forced: { ...forced, [colour]: shown } }),
    ),
  );
  const text = [...(phase === "choose" ? dice : []), ...dice.map(face)].join(" ");
  const label = phase === "decide" ? "Force the second roll" : "Force this roll";
  return [h("div.kw-row", null, fields), button(label, () => move(board, text), { once: true })];
}

export default sheetGame({
  label: "Qwinto dice game",
  help: [
    "On your turn, roll one, two or all three dice. Keep the roll, or roll the same dice once more. Their total is announced, with their colours.",
  ],
  credit: "Qwinto is by Uwe Rapp and Bernhard Lach.",
  tray,
  odds: (board) => diceOdds(board, chosen(board)),
});
