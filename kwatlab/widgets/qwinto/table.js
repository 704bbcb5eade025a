// What the dice game and the card game share: the layout, the sheets, writing and the house rule.

import { awateseSettings, numberWord } from "../learn/immersion.js";
import { button, checkbox, fold, textField } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { gameMenu, stepper, turnLog } from "../stepper/stepper.js";
import { interlude, move, timeline } from "../stepper/timeline.js";
import { challengeBanner, challengeButton, fetchBotScore } from "./challenge.js";
import { felt } from "./felt.js";
import { hintButton, hintPanel } from "./hint.js";
import { reviewButton, reviewPanel } from "./review.js";
import { chip, noteOn, paperSheet, signed } from "./sheet.js";

/**
 * @typedef {import("../shared/board.js").Board} Board
 * @typedef {import("../shared/dom.js").Child} Child
 * @typedef {{ total: number, colours: string[], void: boolean }} Call
 * @typedef {object} Tray
 * @property {Child} pieces The dice or the cards.
 * @property {string} task What the person is asked to do, when that is not writing.
 * @property {Child[] | false} buttons In place of the button for a miss or a pass.
 * @property {{ move: string, call: Call, cells: number[] }} [preview] A play that is not yet made.
 * @property {Child} [tools]
 */

export const MAIN = { class: "kw-primary", once: true };

const WRITING = [
  "Everyone may write the total once, in a row of one of its colours. If it is your turn and you do not write, you mark a miss.",
  "Each row must rise from left to right, and you may leave gaps. A column never holds a number twice.",
  "A full row scores its last number; any other row scores 1 for each number. A full column of three scores its pentagon. A miss costs 5.",
  "The game ends when someone has two full rows or four misses. The highest score wins.",
];
const CREDIT = "Published by NSV. This project is not affiliated with the authors or with NSV.";

/**
 * The default export of either game's entry module.
 * @param {object} game
 * @param {string} game.label
 * @param {string[]} game.help How a turn finds its total.
 * @param {string} game.credit
 * @param {(board: Board) => Tray} game.tray
 * @param {(board: Board) => Child} game.odds
 */
export function sheetGame({ label, help, credit, tray, odds }) {
  const howToPlay = () => [
    h(
      "ul.kw-card.kw-q-help",
      null,
      [...help, ...WRITING].map((point) => h("li", null, point)),
    ),
    h("p.kw-hint", null, `${credit} ${CREDIT}`),
  ];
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
        null,
        felt(heading(board, task), pieces, h("div.kw-row.kw-q-buttons", null, moves, coach)),
        sheets(board, preview),
        h("div.kw-stack", null, [
          timeline(board),
          gameMenu(board, challengeButton(board)),
          h(
            "div",
            null,
            !board.scene.rules.challenge && tools,
            fold(board, "help", "How to play", howToPlay),
            awateseSettings(board, "Totals", false),
          ),
        ]),
      ),
      h("div.kw-stack", null, [
        fold(board, "odds", "Exact odds", () => odds(board)),
        turnLog(board),
      ]),
    ];
  }
  /** @param {Board} board */
  function afterDraw(board) {
    leadFocus(board);
    fetchBotScore(board);
  }
  return stepper({ label, view, ruleFields, local: () => ({ odds: true }), afterDraw });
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
  if (winners) {
    const { score } = board.scene.sheets[winners[0]];
    if (names.length === 1) return `Final score: ${signed(score)}`;
    const all = winners.map((who, n) => [n > 0 && " and ", name(who)]);
    return [all, winners.length > 1 ? " share the win" : " wins", ` with ${signed(score)}!`];
  }
  if (botToMove || past) return [name(entry ? seat : active), entry ? " to write" : " to play"];
  if (!entry) return [phase !== "chance" && [name(seat), ": "], task];
  const what = entry.cells.length ? "tap a green cell" : "no cell fits";
  return [name(seat), `: ${what}`, phase === "decide" && ", or roll again"];
}

/** @param {Board} board */
function declineButton(board) {
  const { cells, decline } = board.scene.entry;
  const label = decline === "pass" ? "Pass" : `Mark a miss (−${board.kit.missCost})`;
  return button([label, noteOn(board, decline)], () => move(board, decline), {
    ...MAIN,
    class: cells.length ? "kw-primary kw-q-lesser" : "kw-primary",
    off: !decline,
  });
}

/**
 * @param {Board} board
 * @param {Tray["preview"]} preview
 */
function sheets(board, preview) {
  const { names, bots, seat, active, entry, call, fresh, story, winners } = board.scene;
  const pen = {
    lit: (entry ?? preview)?.cells ?? [],
    total: (call ?? preview?.call)?.total,
    write: entry && ((/** @type {number} */ cell) => move(board, board.kit.cells[cell].name)),
  };
  const papers = board.scene.sheets.map((sheet, who) => {
    const turn = !winners && names.length > 1 && who === active && "active";
    const tags = [
      board.kit.bots[bots[who]]?.label.toLowerCase(),
      turn,
      names.length > 1 && winners?.includes(who) && "winner",
    ];
    const title = [
      h("bdi", null, names[who]),
      tags.map((tag) => tag && [" ", h("small.kw-q-tag", null, tag)]),
    ];
    return paperSheet(board, sheet, {
      title,
      fresh: fresh[who],
      pen: who === seat ? pen : undefined,
    });
  });
  const [own] = papers.splice(seat, 1);
  return h(
    "div.kw-stack.kw-q-sheets",
    null,
    own,
    hintPanel(board, preview?.move),
    h("p.kw-q-story", null, story),
    reviewPanel(board),
    papers.length > 0 && h("div.kw-q-rivals", null, papers),
  );
}

/**
 * A total with its colours.
 * @param {Board} board
 * @param {Call | null | undefined} call
 */
export function callSign(board, call) {
  return h(
    "div.kw-q-call",
    null,
    call && [
      h("b", null, signed(call.total)),
      numberWord(board, call.total),
      h("span", null, call.void ? "a miss" : call.colours.map((colour) => chip(board, colour))),
    ],
  );
}

/**
 * Takes the keyboard to where the next move is made, so that Enter never marks a miss by habit.
 * @param {Board} board
 */
function leadFocus(board) {
  const { scene, local, root } = board;
  if (local.ledAt === scene.revision) return;
  local.ledAt = scene.revision;
  if (!root.querySelector(":is(.kw-q-felt, .kw-q-own) :focus-visible")) return;
  const writing = scene.phase === "write" && scene.entry?.cells.length;
  board.focus(writing ? '.kw-q-own [data-look="lit"]' : ".kw-primary");
}
