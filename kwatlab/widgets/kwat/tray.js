// What lies beside every Kwąt table: the last roll, the Pass button and the rules.

import { english } from "../learn/immersion.js";
import { button } from "../shared/controls.js";
import { captionedDie } from "../shared/dice.js";
import { h } from "../shared/dom.js";
import { move } from "../stepper/timeline.js";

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
      (face) => english(board, face.name, face.gloss ?? ""),
    );
  return h(
    "div.kw-last-roll",
    { class: unneeded && "kw-one-die" },
    shown("acting"),
    shown("counting"),
    h("p.kw-story", null, story),
  );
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
  const points = [
    "On your turn, roll or pass. The acting die says what happens, and the counting die says how many tokens move.",
    "oyo takes from the pot and rahi puts into it. řąha gives to the player on your right, and poryą receives from them. That is the player who went before you.",
    "On xahąx everyone hands all their tokens to the right. On zerą nothing happens.",
    "mwi is 1, řą is 2, łi is 3, łam is half rounded down, nanarą is all and pełinat is none.",
    "When the pot is emptied, everyone still in pays 1 into it.",
    board.scene.rules.revive
      ? "With no tokens you are out, until řąha or xahąx brings you some. The last player with tokens wins."
      : "With no tokens you are out. The last player with tokens wins.",
  ];
  return h(
    "ul.kw-card.kw-help",
    null,
    points.map((point) => h("li", null, point)),
  );
}
