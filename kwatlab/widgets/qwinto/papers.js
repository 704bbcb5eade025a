// What every Qwinto board shows, on one device or at a table: the sheets, the call and writing.

import { numberWord } from "../learn/immersion.js";
import { button } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { move } from "../stepper/timeline.js";
import { chip, noteOn, paperSheet, signed } from "./sheet.js";

/**
 * @typedef {import("../shared/board.js").Board} Board
 * @typedef {import("../shared/dom.js").Child} Child
 * @typedef {{ total: number, colours: string[], void: boolean }} Call
 * @typedef {{ help: string[], credit: string }} Rules `help` is how a turn finds its total.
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

/** @param {Rules} rules */
export function howToPlay({ help, credit }) {
  const points = [...help, ...WRITING].map((point) => h("li", null, point));
  return [h("ul.kw-card.kw-q-help", null, points), h("p.kw-hint", null, `${credit} ${CREDIT}`)];
}

/**
 * Who has won, and with what.
 * @param {Board} board
 */
export function outcome(board) {
  /** @type {{ names: string[], winners: number[] }} */
  const { names, winners } = board.scene;
  const score = signed(board.scene.sheets[winners[0]].score);
  if (names.length === 1) return `Final score: ${score}`;
  const all = winners.map((who, n) => [n > 0 && " and ", h("bdi", null, names[who])]);
  return [all, winners.length > 1 ? " share the win" : " wins", ` with ${score}!`];
}

/**
 * What a player is asked to do with the total.
 * @param {Board} board
 */
export function writingTask(board) {
  const { entry, phase } = board.scene;
  const what = entry.cells.length ? "tap a green cell" : "no cell fits";
  return phase === "decide" ? `${what}, or roll again` : what;
}

/** @param {Board} board */
export function declineButton(board) {
  const { cells, decline } = board.scene.entry;
  const label = decline === "pass" ? "Pass" : `Mark a miss (−${board.kit.missCost})`;
  return button([label, noteOn(board, decline)], () => move(board, decline), {
    ...MAIN,
    class: cells.length ? "kw-primary kw-q-lesser" : "kw-primary",
    off: !decline,
  });
}

/**
 * The sheet in front, if there is one, then the story and the other sheets.
 * @param {Board} board
 * @param {Tray["preview"]} preview
 * @param {Child} [overStory]
 * @param {Child} [underStory]
 */
export function sheets(board, preview, overStory, underStory) {
  const { names, bots, seat, active, entry, call, fresh, story, winners } = board.scene;
  const pen = {
    lit: (entry ?? preview)?.cells ?? [],
    total: (call ?? preview?.call)?.total,
    write: entry && ((/** @type {number} */ cell) => move(board, board.kit.cells[cell].name)),
  };
  const papers = /** @type {import("./sheet.js").Sheet[]} */ (board.scene.sheets).map(
    (sheet, who) => {
      const turn = !winners && names.length > 1 && who === active && "active";
      const tags = [
        board.kit.bots?.[bots[who]]?.label.toLowerCase(),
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
    },
  );
  const own = seat !== null && papers.splice(seat, 1);
  return h(
    "div.kw-stack.kw-q-sheets",
    null,
    own,
    overStory,
    h("p.kw-q-story", null, story),
    underStory,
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
export function leadFocus(board) {
  const { scene, local, root } = board;
  if (local.ledAt === scene.revision) return;
  local.ledAt = scene.revision;
  if (!root.querySelector(":is(.kw-q-felt, .kw-q-own) :focus-visible")) return;
  const writing = scene.phase === "write" && scene.entry?.cells.length;
  board.focus(writing ? '.kw-q-own [data-look="lit"]' : ".kw-primary");
}
