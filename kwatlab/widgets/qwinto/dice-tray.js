// Qwinto's dice on the felt, and the buttons that roll them.

import { button } from "../shared/controls.js";
import { die } from "../shared/dice.js";
import { h } from "../shared/dom.js";
import { advance, move } from "../stepper/timeline.js";
import { callSign, MAIN } from "./papers.js";
import { chip, note, noteOn } from "./sheet.js";

/** @typedef {import("../shared/board.js").Board} Board */

export const DICE_RULES = {
  help: [
    "On your turn, roll one, two or all three dice. Keep the roll, or roll the same dice once more. Their total is announced, with their colours.",
  ],
  credit: "Qwinto is by Uwe Rapp and Bernhard Lach.",
};

/**
 * The dice that are in play, or that the player has picked up.
 * @param {Board} board
 * @returns {string[]}
 */
export function chosen(board) {
  const { dice } = board.scene;
  return dice.length ? dice : (board.local.picked ?? Object.keys(board.kit.dice));
}

/**
 * @param {Board} board
 * @param {boolean} watching Whether the dice are another's to pick.
 * @returns {import("./papers.js").Tray}
 */
export function diceTray(board, watching) {
  const { call, winners, phase } = board.scene;
  const dice = Object.keys(board.kit.dice).map((colour) => dieButton(board, colour, watching));
  const aside = h("p.kw-q-aside", null, !watching && "Tap a die to leave it out or take it.");
  const sign = call ? callSign(board, call) : aside;
  return {
    pieces: [h("div.kw-q-dice", null, dice, !winners && sign), advisedSets(board)],
    task: phase === "choose" ? "choose your dice" : "The dice are chosen",
    buttons: buttons(board),
  };
}

/**
 * Each set of dice under its expected final score. A tap picks it up.
 * @param {Board} board
 */
function advisedSets(board) {
  const { hint, phase } = board.scene;
  if (!hint || phase !== "choose") return null;
  const sets = hint.map((/** @type {import("./advice.js").Advice} */ advice) => {
    const picked = advice.move.split(" ").slice(1);
    const chips = picked.map((colour) => chip(board, colour));
    return button([chips, note(advice)], () => board.set({ picked }), {
      class: "kw-q-lesser",
      "aria-label": `Take ${picked.join(" ")}: ${advice.worth}`,
      "aria-pressed": `${picked}` === `${chosen(board)}`,
    });
  });
  return h("div.kw-q-sets", null, sets);
}

/**
 * @param {Board} board
 * @param {string} colour
 * @param {boolean} watching
 */
function dieButton(board, colour, watching) {
  const { faces, throwId, phase, call } = board.scene;
  const inPlay = watching ? Object.keys(faces) : chosen(board);
  const taken = inPlay.includes(colour);
  const others = (/** @type {string} */ each) => inPlay.includes(each) !== (each === colour);
  const choosing = phase === "choose" && !watching;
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
