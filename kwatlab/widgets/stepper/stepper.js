// The frame that every game's stepper shares: set-up, saving and loading, and the log.

import { widget } from "../shared/board.js";
import { button, card, shareButton } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { uploadButton } from "../shared/files.js";
import { friendsButton } from "./friends.js";
import { openSetup, setupForm } from "./setup.js";
import { keepPlaying, timelineState } from "./timeline.js";

/** @typedef {import("../shared/board.js").Board} Board */

/**
 * The default export of a game's entry module.
 * @param {object} game
 * @param {string} game.label
 * @param {(board: Board) => import("../shared/dom.js").Child} game.view
 * @param {import("./setup.js").RuleFields} game.ruleFields Also given the board, third.
 * @param {() => object} [game.local] The game's own state for one view.
 * @param {(board: Board) => void} [game.afterDraw]
 */
export function stepper({ label, view, ruleFields, local, afterDraw }) {
  return widget({
    label,
    local: () => ({ ...timelineState(), ...local?.() }),
    drafts: ["botsWait"],
    // The tab that is being played in moves the bots.
    onCatchUp: (board) => Object.assign(board.local, { autoplay: false, botsWait: true }),
    afterDraw(board) {
      keepPlaying(board);
      afterDraw?.(board);
    },
    view: (board) =>
      board.local.draft
        ? setupForm(board, (rules, set) => ruleFields(rules, set, board))
        : [backToTable(board), view(board)],
  });
}

/**
 * The way out of a table's finished game.
 * @param {Board} board
 */
function backToTable({ kit }) {
  return (
    kit.tablePage &&
    h(
      "p.kw-way-back",
      { role: "status", "data-waits": kit.tableWaits },
      h("a", { href: kit.tablePage }, "← Back to the table"),
      kit.tableWaits && h("b", null, " The next game has started."),
    )
  );
}

/**
 * @param {Board} board
 * @param {...import("../shared/dom.js").Child} more The game's own buttons.
 */
export function gameMenu(board, ...more) {
  const { mostBytes, live } = board.kit;
  return h(
    "div.kw-row.kw-menu",
    null,
    button("New game", () => openSetup(board)),
    button("Save", () => board.send("save")),
    !live && uploadButton(board, { label: "Load", action: "load", accept: ".json", mostBytes }),
    shareButton(board),
    !live && friendsButton(board),
    more,
  );
}

/**
 * The last few turns, the latest first.
 * @param {Board} board
 * @param {(line: any) => import("../shared/dom.js").Child} [tell]
 */
export function turnLog(board, tell = (line) => line.story) {
  const { log } = board.scene;
  const lines = log.map((line) =>
    h("li", null, h("b", null, line.turn), h("span", null, tell(line))),
  );
  return log.length > 0 && card("Last turns", h("ul.kw-log", null, lines));
}
