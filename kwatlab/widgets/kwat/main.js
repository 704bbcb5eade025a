// The Kwąt game stepper.

import { awateseSettings, numberWord, told } from "../learn/immersion.js";
import { oddsPanel } from "../odds/forecast.js";
import { button, fold } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { gameMenu, stepper, turnLog } from "../stepper/stepper.js";
import { advance, interlude, move, timeline } from "../stepper/timeline.js";
import { designLinks } from "./design-links.js";
import { outcomeGrid } from "./grid.js";
import { tokenHistory } from "./history.js";
import { ruleFields } from "./rules.js";
import { kwatTable, roster } from "./table.js";
import { AIM, howToPlay, lastRoll, passButton } from "./tray.js";

/** @typedef {import("../shared/board.js").Board} Board */

/** @param {Board} board */
function view(board) {
  const { table, animate, revision, bots } = board.scene;
  const notes = bots.map((bot) => bot && `bot: ${bot}`);
  const spelt = (/** @type {any} */ _, /** @type {number} */ tokens) => numberWord(board, tokens);
  const controls = [
    timeline(board),
    gameMenu(board),
    designLinks(board.scene.rules),
    fold(board, "help", "How to play", () => howToPlay(board)),
    awateseSettings(board, "Token counts", true),
  ];
  return [
    h(
      "div.kw-columns",
      null,
      h("div", null, kwatTable(table, animate ? revision : null, notes, spelt)),
      h("div.kw-stack", null, tray(board), h("div.kw-stack", null, controls)),
    ),
    roster(table, spelt),
    oddsPanel(board),
    h("div.kw-columns", null, [
      outcomeGrid(board),
      h(
        "div.kw-stack",
        null,
        tokenHistory(board),
        turnLog(board, (line) => told(board, line, false)),
      ),
    ]),
  ];
}

/**
 * Whose turn it is, what they can do, and what the last roll did.
 * @param {Board} board
 */
function tray(board) {
  const { table, story, animate, revision, turn, log } = board.scene;
  const name = h("bdi", null, table.names[table.seat]);
  return h(
    "div.kw-card.kw-stack.kw-tray",
    null,
    h("h2", null, name, table.won ? " wins!" : " to play"),
    h("div.kw-row.kw-moves", null, interlude(board, rollButton) || choices(board)),
    lastRoll(board, animate ? revision : null, turn ? told(board, log[0]) : `${story} ${AIM}`),
  );
}

/** @param {Board} board */
function choices(board) {
  const { rolling, dice, rules } = board.scene;
  if (rolling) {
    const label = dice.acting ? "Roll the counting die" : "Roll";
    return [rollButton(board, label, () => advance(board))];
  }
  return [
    rollButton(board, rules.together ? "Roll" : "Roll the acting die", () => move(board, "roll")),
    passButton(board),
  ];
}

/**
 * Among bots, every quick tap plays on. Among people, a second tap would roll for the next of them.
 * @param {Board} board
 * @param {string} label
 * @param {() => unknown} playOnce
 */
function rollButton(board, label, playOnce) {
  const people = board.scene.bots.filter((/** @type {string | null} */ bot) => !bot).length;
  if (people > 1) return button(label, playOnce, { class: "kw-primary", once: true });
  const playOn = () => {
    board.local.botsWait = false;
    board.send("play on");
  };
  return button(label, playOn, { class: "kw-primary" });
}

export default stepper({ label: "Kwąt game", view, ruleFields });
