// What the two Qwinto steppers share: the layout, the coach and the house rule.

import { awateseSettings } from "../learn/immersion.js";
import { checkbox, fold, textField } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { gameMenu, stepper, turnLog } from "../stepper/stepper.js";
import { interlude, timeline } from "../stepper/timeline.js";
import { challengeBanner, challengeButton, fetchBotScore } from "./challenge.js";
import { felt } from "./felt.js";
import { handOver } from "./hand-over.js";
import { hintButton, hintPanel } from "./hint.js";
import { declineButton, howToPlay, leadFocus, outcome, sheets, writingTask } from "./papers.js";
import { openViewersReview, reviewButton, reviewPanel } from "./review.js";

/**
 * @typedef {import("../shared/board.js").Board} Board
 * @typedef {import("../shared/dom.js").Child} Child
 */

/**
 * The default export of either game's entry module.
 * @param {object} game
 * @param {string} game.label
 * @param {import("./papers.js").Rules} game.rules
 * @param {(board: Board) => import("./papers.js").Tray} game.tray
 * @param {(board: Board) => Child} game.odds
 * @param {import("../stepper/setup.js").RuleFields} [game.ownFields]
 */
export function sheetGame({ label, rules, tray, odds, ownFields }) {
  /** @param {Board} board */
  function view(board) {
    const { pieces, task, buttons, preview, tools } = tray(board);
    const moves = interlude(board) || buttons || [declineButton(board)];
    const coach = board.scene.winners ? reviewButton(board) : hintButton(board);
    return [
      challengeBanner(board),
      board.scene.standIn && h("p.kw-card", { role: "status" }, board.scene.standIn),
      h(
        "div.kw-q-layout",
        handOver(board),
        felt(heading(board, task), pieces, h("div.kw-row.kw-q-buttons", null, moves, coach)),
        sheets(board, preview, hintPanel(board, preview?.move), reviewPanel(board)),
        h("div.kw-stack", null, [
          timeline(board),
          gameMenu(board, challengeButton(board)),
          h(
            "div",
            null,
            !board.scene.rules.challenge && tools,
            fold(board, "help", "How to play", () => howToPlay(rules)),
            awateseSettings(board, "Totals", false),
          ),
        ]),
      ),
      h("div.kw-stack", null, [
        !board.scene.ownRules &&
          !board.scene.winners &&
          board.scene.odds &&
          fold(board, "odds", "Exact odds", () => odds(board)),
        turnLog(board),
      ]),
    ];
  }
  /** @param {Board} board */
  function afterDraw(board) {
    leadFocus(board);
    fetchBotScore(board);
    openViewersReview(board);
  }
  /** @type {import("../stepper/setup.js").RuleFields} */
  const fields = (typed, set) => [ownFields?.(typed, set), ruleFields(typed, set)];
  return stepper({ label, view, ruleFields: fields, local: () => ({ odds: true }), afterDraw });
}

/**
 * @param {Record<string, string>} rules
 * @param {(rule: string, value: any) => void} set
 */
function ruleFields(rules, set) {
  const label = "Must write: no miss by choice while a cell allows the total";
  const challenge = rules.challenge === "none" ? "" : (rules.challenge ?? "");
  return [
    checkbox(label, rules.must_write === "true", (on) => set("must_write", on)),
    h(
      "div.kw-row",
      null,
      textField(
        "Challenge number, for one player",
        challenge,
        (typed) => set("challenge", typed.trim() || "none"),
        { inputmode: "numeric", placeholder: "none" },
      ),
    ),
    h("p.kw-hint", null, "Everyone who types the same number gets the same luck."),
  ];
}

/**
 * @param {Board} board
 * @param {string} task
 */
function heading(board, task) {
  const { names, seat, active, winners, entry, phase, botToMove, past } = board.scene;
  const name = (/** @type {number} */ who) => h("bdi", null, names[who]);
  if (winners) return outcome(board);
  if (botToMove || past) return [name(entry ? seat : active), entry ? " to write" : " to play"];
  if (!entry) return [phase !== "chance" && [name(seat), ": "], task];
  return [name(seat), `: ${writingTask(board)}`];
}
