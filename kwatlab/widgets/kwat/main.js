// The Kwąt game stepper.

import { awateseSettings, english, numberWord, told } from "../learn/immersion.js";
import { oddsPanel } from "../odds/forecast.js";
import { button, fold } from "../shared/controls.js";
import { captionedDie } from "../shared/dice.js";
import { h } from "../shared/dom.js";
import { gameMenu, stepper, turnLog } from "../stepper/stepper.js";
import { advance, interlude, move, timeline } from "../stepper/timeline.js";
import { outcomeGrid } from "./grid.js";
import { tokenHistory } from "./history.js";
import { ruleFields } from "./rules.js";
import { kwatTable, roster } from "./table.js";

/** @typedef {import("../shared/board.js").Board} Board */

/** @param {Board} board */
function view(board) {
  const { table, animate, revision, bots } = board.scene;
  const notes = bots.map((bot) => bot && `bot: ${bot}`);
  const spelt = (/** @type {any} */ _, /** @type {number} */ tokens) => numberWord(board, tokens);
  const controls = [
    timeline(board),
    gameMenu(board),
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
  const { table, dice, story, animate, revision, turn, log } = board.scene;
  const name = h("bdi", null, table.names[table.seat]);
  const unneeded = dice.acting && !dice.counting && !board.scene.rolling;
  const shown = (/** @type {"acting" | "counting"} */ which) =>
    captionedDie(
      board.kit.dice[which],
      dice[which],
      animate && dice.thrown.includes(which) ? revision : null,
      which === "counting" && unneeded ? "not needed" : which,
      (face) => english(board, face.name, face.gloss),
    );
  return h(
    "div.kw-card.kw-stack.kw-tray",
    null,
    h("h2", null, name, table.won ? " wins!" : " to play"),
    h("div.kw-row.kw-moves", null, interlude(board, rollButton) || choices(board)),
    h(
      "div.kw-last-roll",
      { class: unneeded && "kw-one-die" },
      shown("acting"),
      shown("counting"),
      h(
        "p.kw-story",
        null,
        turn ? told(board, log[0]) : `${story} The last player with tokens wins.`,
      ),
    ),
  );
}

/** @param {Board} board */
function choices(board) {
  const { rolling, dice, passesLeft, rules } = board.scene;
  if (rolling) {
    const label = dice.acting ? "Roll the counting die" : "Roll";
    return [rollButton(board, label, () => advance(board))];
  }
  const left = h("small", null, passesLeft === null ? "no limit" : `${passesLeft} left`);
  return [
    rollButton(board, rules.together ? "Roll" : "Roll the acting die", () => move(board, "roll")),
    rules.pass_limit !== 0 &&
      button(["Pass ", left], () => move(board, "pass"), { once: true, off: passesLeft === 0 }),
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

/** @param {Board} board */
function howToPlay(board) {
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

export default stepper({ label: "Kwąt game", view, ruleFields });
