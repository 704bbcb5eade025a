// The stepper for any game.

import { chanceBars, kindNote } from "../odds/figures.js";
import { button, checkbox, fold, foldButton, textField } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { progressBar } from "../shared/readouts.js";
import { askForSlices } from "../shared/slices.js";
import { gameMenu, stepper, turnLog } from "../stepper/stepper.js";
import { advance, interlude, move, timeline } from "../stepper/timeline.js";
import { gameTable, headline, moveButtons, thrownDie, typedMove } from "./position.js";

/**
 * @typedef {import("../shared/board.js").Board} Board
 * @typedef {{ progress: number, answer: any, problem: string | null }} Question
 * @typedef {import("./position.js").Thrown} Thrown
 */

const MAIN = { class: "kw-primary", once: true };
const MOST_OUTCOMES = 60;

/** @param {Board} board */
function view(board) {
  const { position, animate, revision, mistake, title, about, hides, forcing } = board.scene;
  return [
    mistake &&
      h(
        "p.kw-card.kw-any-mistake",
        null,
        h("b", null, "There is a mistake in the game. "),
        `${mistake} `,
        h("span.kw-hint", null, "check_game(game) shows the moves that lead to it."),
      ),
    h(
      "div.kw-columns.kw-any-top",
      null,
      gameTable(board, position, animate ? revision : null),
      h("div.kw-stack", null, tray(board), timeline(board), gameMenu(board)),
    ),
    h(
      "div.kw-columns",
      null,
      h(
        "div",
        null,
        !hides && chancesPanel(board),
        about && fold(board, "help", `About ${title}`, () => h("p.kw-card", null, about)),
        !hides &&
          checkbox("Choose what the dice show", forcing, (on) => board.send("force", { on })),
      ),
      turnLog(board),
    ),
  ];
}

/** @param {Board} board */
function tray(board) {
  const { position, story, thinking, hint, hides, past, outcomes } = board.scene;
  const hasChoice = !hides && position.choices.length > 1;
  const askForHint = button("Hint", () => board.send("hint"), { class: "kw-quiet" });
  return h(
    "div.kw-card.kw-stack",
    null,
    h(
      "div.kw-row.kw-any-heading",
      null,
      h("h2", null, headline(position)),
      hasChoice && askForHint,
    ),
    h("div.kw-row", null, interlude(board) || moves(board)),
    !past && outcomes.length > 0 && forcedRolls(board),
    thinking && answered(thinking, "The best bot is solving the game", () => null),
    hint && answered(hint, "Working out a hint", (answer) => advice(board, answer)),
    h("p.kw-any-story", null, story),
    looks(board),
  );
}

/** @param {Board} board */
function moves(board) {
  const { position, takesTurnsToLook, seat } = board.scene;
  const { byChance, active, names } = position;
  if (byChance) return button("Roll", () => advance(board), MAIN);
  if (!takesTurnsToLook || seat === active) {
    return moveButtons(board, position, (text) => move(board, text));
  }
  const label =
    seat === null ? `I am ${names[active]}: show me` : `Hide, and pass to ${names[active]}`;
  return button(label, () => board.send("look", { seat: seat === null ? active : null }), MAIN);
}

/**
 * Lets people who share a screen see their own secrets outside their turn.
 * @param {Board} board
 */
function looks(board) {
  const { takesTurnsToLook, seat, past, winners, names, bots } = board.scene;
  if (!takesTurnsToLook || !(past || winners)) return null;
  /** @type {(label: string, who: number | null) => import("../shared/dom.js").Child} */
  const look = (label, who) => button(label, () => board.send("look", { seat: who }));
  const each = names.map(
    (/** @type {string} */ name, /** @type {number} */ n) => !bots[n] && look(`Look as ${name}`, n),
  );
  return h("div.kw-row", null, seat === null ? each : look("Hide", null));
}

/** @param {Board} board */
function forcedRolls(board) {
  /** @type {{ text: string, dice: Thrown[], chance: string }[]} */
  const outcomes = board.scene.outcomes;
  const buttons = outcomes.slice(0, MOST_OUTCOMES).map(({ text, dice, chance }) => {
    const faces = dice.map((one) => thrownDie(board, one, null));
    return button(
      [h("span.kw-row", null, faces.length > 0 ? faces : text), h("small", null, chance)],
      () => move(board, text),
      { once: true, "aria-label": `${text}, chance ${chance}` },
    );
  });
  return h(
    "div.kw-row.kw-any-outcomes",
    { role: "group", "aria-label": "Choose the outcome" },
    buttons,
    outcomes.length > MOST_OUTCOMES && typedMove(board, (text) => move(board, text)),
  );
}

/**
 * @param {Question} question
 * @param {string} label
 * @param {(answer: any) => import("../shared/dom.js").Child} show
 */
function answered({ progress, answer, problem }, label, show) {
  if (problem) return h("p", { role: "status" }, problem);
  return answer ? show(answer) : progressBar(label, progress);
}

/**
 * @param {Board} board
 * @param {{ best: string | null, worth: [string, any][], note: string }} hint
 */
function advice(board, { best, worth, note }) {
  const rows = worth.map(([label, chance]) => ({ label, series: board.scene.seat, chance }));
  return [
    h("h3", { role: "status" }, best === null ? "Too close to call" : `Best: ${best}`),
    chanceBars(rows, 1),
    h("p.kw-hint", null, "The chance to win after each. ", kindNote(worth[0][1]), ` ${note}`),
  ];
}

/** @param {Board} board */
function chancesPanel(board) {
  const { chances, names } = board.scene;
  const toggle = foldButton("Who will win?", chances, (on) => board.send("chances", { on }));
  if (!chances) return toggle;
  const { win = [], note = "" } = chances.answer ?? {};
  const rows = names.map((/** @type {string} */ name, /** @type {number} */ seat) => ({
    label: h("bdi", null, name),
    series: seat,
    chance: win[seat],
  }));
  return [
    toggle,
    h(
      "div.kw-card.kw-stack",
      null,
      !chances.problem && chanceBars(rows, 1),
      answered(chances, "Working it out", () => h("p.kw-hint", null, kindNote(win[0]), ` ${note}`)),
    ),
  ];
}

/**
 * @param {Record<string, string>} rules
 * @param {(rule: string, value: any) => void} set
 * @param {Board} [board]
 */
function ruleFields(rules, set, board) {
  const fields = Object.keys(rules)
    .filter((rule) => rule !== "players")
    .map((rule) => {
      const label = rule.replaceAll("_", " ");
      return typeof board?.scene.rules[rule] === "boolean"
        ? checkbox(label, rules[rule] === "true", (on) => set(rule, on))
        : h(
            "div.kw-row",
            null,
            textField(label, rules[rule], (text) => set(rule, text)),
          );
    });
  return fields.length > 0 ? fields : h("p.kw-hint", null, "This game has no house rules to set.");
}

export default stepper({
  label: "Game",
  view,
  ruleFields,
  afterDraw: (board) => board.ready && askForSlices(board, (scene) => scene.working),
});
