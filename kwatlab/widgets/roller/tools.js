// Real rolls, weights, and what can be done with the whole experiment.

import { button, fold, shareButton, textField } from "../shared/controls.js";
import { facePicture } from "../shared/dice.js";
import { h } from "../shared/dom.js";
import { pageAddress } from "../shared/link.js";
import { capitalised, count } from "../shared/numbers.js";
import { realRolls } from "./real-rolls.js";

/** @typedef {import("../shared/board.js").Board} Board */

/** @param {Board} board */
export function toolsCard(board) {
  const { rolls, dice } = board.scene;
  return h(
    "div.kw-card.kw-roller-tools",
    null,
    fold(board, "typing", "Add real rolls", () => realRolls(board), board.local.typed),
    fold(board, "weighing", "Weight the dice", () => weights(board), board.local.draft),
    h(
      "div.kw-row.kw-menu",
      null,
      button("Start again", () => board.send("reset"), {
        off: !rolls && !dice.underWay,
        once: true,
      }),
      button("Download CSV", () => board.send("download"), { off: !rolls, once: true }),
      shareButton(board),
      askButton(board),
    ),
    h("p.kw-hint", null, `An experiment holds up to ${count(board.kit.mostRolls)} rolls.`),
  );
}

/**
 * Takes the experiment and its event to the page that makes a lesson of them.
 * @param {Board} board
 */
export function askButton(board) {
  async function ask() {
    const { query } = await board.send("link");
    if (query) location.assign(pageAddress(`ask.ipynb?${query}`));
  }
  return board.kit.dashboard && button("Ask your own question", ask, { once: true });
}

/** @param {Board} board */
function weights(board) {
  const { key, each } = board.scene.dice;
  const inForce = each.map((one) => one.weights.map(String));
  // A draft belongs to the dice that it was typed for.
  const basis = JSON.stringify([key, inForce]);
  const typed = board.local.draft?.basis === basis ? board.local.draft.typed : inForce;
  async function apply(/** @type {string[][]} */ chosen) {
    const { error } = await board.send("weigh", { weights: chosen });
    if (!error) board.set({ draft: null });
  }
  const rows = each.map(({ title, look }, place) => {
    const fields = board.kit.faces[look].map((face, side) => {
      const edit = (/** @type {string} */ text) =>
        board.set({ draft: { basis, typed: typed.with(place, typed[place].with(side, text)) } });
      const field = textField(`Weight of ${face.name}`, typed[place][side], edit, {
        unseenLabel: true,
        inputmode: "numeric",
        onEnter: () => apply(typed),
      });
      return h("div", null, facePicture(face), field);
    });
    const name = capitalised(title);
    return h(
      "div.kw-weights",
      { role: "group", "aria-label": name },
      h("span.kw-word", null, name),
      fields,
    );
  });
  return [
    h(
      "p.kw-hint",
      null,
      "A face of weight 2 comes up twice as often as one of weight 1. ",
      `Use 0 to ${count(board.kit.mostWeight)}. New weights start a new experiment.`,
    ),
    rows,
    h(
      "div.kw-row.kw-menu",
      null,
      button("Use these weights", () => apply(typed)),
      button("Make fair", () => apply(typed.map((faces) => faces.map(() => "1")))),
    ),
  ];
}
