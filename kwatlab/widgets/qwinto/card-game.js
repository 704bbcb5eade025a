// The Qwinto card game.

import { button, checkbox, fold, select } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { move } from "../stepper/timeline.js";
import { cardOdds } from "./card-odds.js";
import { CARD_RULES, cardTray } from "./card-tray.js";
import { signed } from "./sheet.js";
import { sheetGame } from "./table.js";

/** @typedef {import("../shared/board.js").Board} Board */

/** @param {Board} board */
function tray(board) {
  return {
    ...cardTray(board),
    tools: fold(board, "force", "Force a draw, or enter real cards", () => forceForm(board)),
  };
}

/** @param {Board} board */
function forceForm(board) {
  const { phase, stopsForDraws, odds, names, square, hand } = board.scene;
  const inSight = [...square, ...(hand ?? [])].map(String);
  const cards = board.kit.suits.flatMap((suit, row) =>
    board.kit.values
      .filter((value, column) =>
        odds ? odds.where[row][column] === "drawable" : !inSight.includes(`${suit},${value}`),
      )
      .map((value) => [`${suit} ${value}`, `${suit} ${signed(value)}`]),
  );
  const forced = (cards.find(([card]) => card === board.local.forced) ?? cards[0])?.[0];
  const shared = names.length > 1 && " A card that is in a hand is refused, which gives it away.";
  return [
    checkbox("Stop before each draw", stopsForDraws, (stop) =>
      board.send("stop for draws", { stop }),
    ),
    phase === "chance" &&
      h(
        "div.kw-row",
        null,
        select("The next card", cards, forced, (card) => board.set({ forced: card }), {
          unseenLabel: true,
        }),
        button("Force this draw", () => move(board, `draw ${forced}`), { once: true }),
      ),
    h(
      "p.kw-hint",
      null,
      "A draw can be forced while the game waits for one. The deal fills A to D, then each hand.",
      shared,
    ),
  ];
}

/** @type {import("../stepper/setup.js").RuleFields} */
function countingField(rules, set) {
  return (
    rules.players !== "1" &&
    checkbox("Count cards: show what may still be drawn", rules.counts_cards === "true", (on) =>
      set("counts_cards", on),
    )
  );
}

export default sheetGame({
  label: "Qwinto card game",
  rules: CARD_RULES,
  tray,
  odds: cardOdds,
  ownFields: countingField,
});
