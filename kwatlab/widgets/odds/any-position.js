// A state of any game in the Markov explorer, with the turn that led to it and its odds.

import { gameTable } from "../game/position.js";
import { h } from "../shared/dom.js";
import { percent } from "../shared/numbers.js";
import { kindTag } from "./figures.js";

/** @param {import("../shared/board.js").Board} board */
export function anyTable(board) {
  const { position, lastRoll, revision } = board.scene;
  return gameTable(board, { ...position.table, dice: lastRoll?.dice ?? [] }, revision);
}

/** @param {import("../shared/board.js").Board} board */
export function anyStory({ scene }) {
  const { lastRoll, names, state, whole } = scene;
  const arrow = lastRoll && whole && h("b", null, `${names[lastRoll.from]} → ${names[state]}. `);
  const idle = "A state is the game between two turns. Play a turn to follow one arrow.";
  return h("p.kw-markov-story", null, arrow, lastRoll?.story ?? idle);
}

/**
 * @param {{ wins?: import("./figures.js").Figure[], meanTurns: import("./figures.js").Figure }} odds
 */
export function anyOutlook({ wins, meanTurns }) {
  if (!wins) return null;
  const each = wins.map(({ value }, seat) => [
    seat > 0 && ", ",
    `Player ${seat + 1} `,
    h("b", null, percent(value, 1)),
  ]);
  return h(
    "p",
    null,
    "The chance to win from here: ",
    each,
    ". Games last ",
    h("b", null, meanTurns.value.toFixed(2)),
    " more turns on average. ",
    h("small", null, kindTag(meanTurns)),
  );
}
