// Qwinto with dice.

import { button, fold, select } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { move } from "../stepper/timeline.js";
import { diceOdds } from "./dice-odds.js";
import { chosen, DICE_RULES, diceTray } from "./dice-tray.js";
import { sheetGame } from "./table.js";

/** @typedef {import("../shared/board.js").Board} Board */

/** @param {Board} board */
function tray(board) {
  return {
    ...diceTray(board, board.scene.botToMove && !board.local.force),
    tools: fold(board, "force", "Force a roll, or enter real dice", () => forceForm(board)),
  };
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
  rules: DICE_RULES,
  tray,
  odds: (board) => diceOdds(board, chosen(board)),
});
