// What lies beside every Kwąt table: the last roll, the Pass button and the rules.

import { button } from "../shared/controls.js";
import { captionedDie } from "../shared/dice.js";
import { h } from "../shared/dom.js";
import { move } from "../stepper/timeline.js";
import { describeDie, designChanges } from "./design.js";
import { faceGloss } from "./gloss.js";

/** @typedef {import("../shared/board.js").Board} Board */

export const AIM = "The last player with tokens wins.";

/**
 * Both dice, and what they did.
 * @param {Board} board
 * @param {number | null} throwId The dice tumble whenever this changes.
 * @param {import("../shared/dom.js").Child} story
 */
export function lastRoll(board, throwId, story) {
  const { dice, rolling } = board.scene;
  const unneeded = dice.acting && !dice.counting && !rolling;
  const shown = (/** @type {"acting" | "counting"} */ which) =>
    captionedDie(
      board.kit.dice[which],
      dice[which],
      dice.thrown.includes(which) ? throwId : null,
      which === "counting" && unneeded ? "not needed" : which,
      (face) => faceGloss(board, face),
    );
  const changes = designChanges(board.scene.rules).join("; ");
  const roll = h(
    "div.kw-last-roll",
    { class: unneeded && "kw-one-die" },
    shown("acting"),
    shown("counting"),
    h("p.kw-story", null, story),
  );
  return [roll, changes && h("p.kw-hint", null, h("b", null, "Redesigned. "), `${changes}.`)];
}

/**
 * @param {Board} board
 * @param {boolean} [waits] Whether it is another's turn.
 */
export function passButton(board, waits = false) {
  const { passesLeft, rules } = board.scene;
  if (rules.pass_limit === 0) return null;
  const left = h("small", null, passesLeft === null ? "no limit" : `${passesLeft} left`);
  return button(["Pass ", left], () => move(board, "pass"), {
    once: true,
    off: waits || passesLeft === 0,
  });
}

/** @param {Board} board */
export function howToPlay(board) {
  const { rules, ownRules } = board.scene;
  const acting = [
    "oyo takes from the pot and rahi puts into it. řąha gives to the player on your right, and poryą receives from them. That is the player who went before you.",
    "On xahąx everyone hands all their tokens to the right. On zerą nothing happens.",
  ];
  const sides = "The player on your right went before you, and the one on your left goes next.";
  const reviver = rules.acting_effects ? "a roll" : "řąha or xahąx";
  const points = [
    ...(ownRules
      ? ["This game changes Kwąt in Python. These are the rules that it starts from:"]
      : []),
    "On your turn, roll or pass. The acting die says what happens, and the counting die says how many tokens move.",
    ...(rules.acting_effects ? [describeDie(rules, "acting"), sides] : acting),
    rules.counting_amounts
      ? describeDie(rules, "counting")
      : "mwi is 1, řą is 2, łi is 3, łam is half rounded down, nanarą is all and pełinat is none.",
    "When the pot is emptied, everyone still in pays 1 into it.",
    rules.revive
      ? `With no tokens you are out, until ${reviver} brings you some. ${AIM}`
      : `With no tokens you are out. ${AIM}`,
  ];
  return h(
    "ul.kw-card.kw-help",
    null,
    points.map((point) => h("li", null, point)),
  );
}
