// At a table in Awatese, the dice lie without their words until the roller has called them.

import { fold, segments } from "../shared/controls.js";
import { die, facePicture } from "../shared/dice.js";
import { h } from "../shared/dom.js";
import { isMyMove, named } from "./status.js";

/**
 * @typedef {import("../shared/board.js").Board} Board
 * @typedef {import("../shared/dice.js").Face} Face
 */

/** @param {Board} board */
export function uncalledRoll(board) {
  const { calling, dice, throwId, waiting } = board.scene;
  const shown = ["acting", "counting"].filter((which) => calling[which]);
  const rows = shown.map((which) =>
    h(
      "div.kw-t-call",
      null,
      h(
        "div",
        { role: "img", "aria-label": `The ${which} die: ${calling[which]}` },
        die(board.kit.dice[which], dice[which], dice.thrown.includes(which) ? throwId : null),
      ),
      isMyMove(board) && words(board, which, shown),
    ),
  );
  if (isMyMove(board)) {
    const { slip } = saidNow(board);
    return [
      rows,
      slip && h("p.kw-t-slip", { role: "alert" }, slip),
      fold(board, "crib", "Show me the words", () => crib(board)),
    ];
  }
  const aside = h("p.kw-story", null, named(board, waiting), " is to call this roll by its words.");
  return h("div.kw-t-call", null, rows, aside);
}

/**
 * The words tapped for this roll, and what was wrong with them.
 * @param {Board} board
 */
function saidNow({ local, scene: { revision } }) {
  return local.said?.revision === revision ? local.said : { revision };
}

/**
 * @param {Board} board
 * @param {string[]} call
 */
async function makeCall(board, call) {
  const { error } = await board.send("call", { words: call.join(" ") });
  if (!(error && isMyMove(board))) return;
  // A floating message would cover the words that are to be tried next.
  board.local.said.slip = error;
  board.tell({});
  board.root.querySelector(".kw-t-slip")?.scrollIntoView({ block: "nearest" });
}

/**
 * A die's six words. The call is made once each die has one.
 * @param {Board} board
 * @param {string} which
 * @param {string[]} shown
 */
function words(board, which, shown) {
  const said = saidNow(board);
  /** @type {Face[]} */
  const faces = board.kit.dice[which];
  // In the alphabet's order, since the die's own would give away the numbers.
  const names = faces.map((face) => face.name).sort((a, b) => a.localeCompare(b));
  const say = (/** @type {string} */ word) => {
    board.set({ said: { ...said, [which]: word } });
    const call = shown.map((one) => board.local.said[one]);
    if (call.every(Boolean)) makeCall(board, call);
  };
  const options = names.map((name) => /** @type {[string, string]} */ ([name, name]));
  return h("div.kw-t-words", null, segments(`The ${which} die’s word`, options, said[which], say));
}

/** @param {Board} board */
function crib(board) {
  /** @type {Face[]} */
  const faces = [...board.kit.dice.acting, ...board.kit.dice.counting];
  const items = faces.map((face) => h("li", null, facePicture(face), face.name));
  return h("ul.kw-t-crib.kw-word", null, items);
}
