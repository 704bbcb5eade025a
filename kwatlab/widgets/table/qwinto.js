// A seat at a Qwinto table, with dice or with cards.

import { awateseSettings } from "../learn/immersion.js";
import { cardOdds } from "../qwinto/card-odds.js";
import { CARD_RULES, cardTray } from "../qwinto/card-tray.js";
import { diceOdds } from "../qwinto/dice-odds.js";
import { chosen, DICE_RULES, diceTray } from "../qwinto/dice-tray.js";
import { felt } from "../qwinto/felt.js";
import { declineButton, howToPlay, leadFocus, sheets, writingTask } from "../qwinto/papers.js";
import { signed } from "../qwinto/sheet.js";
import { button, fold, foldButton } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { capitalised } from "../shared/numbers.js";
import { afterwards, banner, isMyMove, lastTurns, named, seatNote } from "./status.js";

/**
 * @typedef {import("../shared/board.js").Board} Board
 * @typedef {import("../shared/dom.js").Child} Child
 * @typedef {import("../qwinto/papers.js").Tray} Tray
 * @typedef {{ rules: import("../qwinto/papers.js").Rules, tray: (board: Board) => Tray,
 *   odds: (board: Board) => Child }} Variant
 */

/** @param {Variant} variant */
function drawing({ rules, tray, odds }) {
  /** @param {Board} board */
  function view(board) {
    const { seat, active, winners, offersOdds } = board.scene;
    const { pieces, task, buttons, preview } = tray(board);
    const toggleOdds = foldButton("Exact odds", board.scene.odds, (shown) =>
      board.send("odds", { shown }),
    );
    return [
      banner(board, seat === active ? "Your turn" : "Your move"),
      h(
        "div.kw-q-layout.kw-t-qwinto",
        { "data-shared": seat === null },
        h(
          "div.kw-stack",
          null,
          players(board),
          winners ? afterwards(board) : felt(heading(board, task), pieces, moves(board, buttons)),
        ),
        sheets(board, preview),
        h(
          "div",
          null,
          lastTurns(board),
          fold(board, "help", "How to play", () => howToPlay(rules)),
          awateseSettings(board, "Totals", false),
          offersOdds && !winners && toggleOdds,
        ),
      ),
      board.scene.odds && !winners && odds(board),
    ];
  }
  return { view, afterDraw: leadFocus };
}

/**
 * @param {Board} board
 * @param {string} task
 */
function heading(board, task) {
  const { seat, active, entry } = board.scene;
  const whose = seat === active ? "Your turn" : [named(board, [active]), "’s turn"];
  if (!isMyMove(board)) return whose;
  const what = entry ? writingTask(board) : task;
  return seat === active ? capitalised(what) : [whose, `: ${what}`];
}

/**
 * The row keeps its height while others play, so that the sheet stays under the thumb.
 * @param {Board} board
 * @param {Tray["buttons"]} buttons
 */
function moves(board, buttons) {
  const { seat, entered } = board.scene;
  if (seat === null) return null;
  const change = [
    h("p", null, "Your choice is in: ", h("b", null, entered), "."),
    button("Change", () => board.send("take back"), { class: "kw-q-lesser", once: true }),
  ];
  const offered = isMyMove(board) ? buttons || declineButton(board) : entered && change;
  return h("div.kw-row.kw-q-buttons", null, offered);
}

/**
 * Everyone's score, and who is still thinking.
 * @param {Board} board
 */
function players(board) {
  const { phase, waiting, sheets: papers, active, winners } = board.scene;
  /** @type {string[]} */
  const names = board.scene.names;
  const items = names.map((name, seat) => {
    const thinks = waiting.includes(seat);
    const note = seatNote(board, seat);
    const writing = phase === "write" && (thinks ? "thinking…" : "✓ ready");
    const isAbsent = ["away", "stand-in"].includes(board.scene.presence[seat]);
    return h(
      "li",
      { "data-lit": winners ? winners.includes(seat) : thinks, "aria-current": seat === active },
      h("div", null, h("bdi", null, name), h("b", null, signed(papers[seat].score))),
      h("small", null, (!isAbsent && writing) || note || "\u00a0"),
    );
  });
  return names.length > 1 && h("ul.kw-t-players", { "aria-label": "Players" }, items);
}

export const dice = drawing({
  rules: DICE_RULES,
  tray: (board) => diceTray(board, !isMyMove(board)),
  odds: (board) => diceOdds(board, chosen(board)),
});

export const cards = drawing({ rules: CARD_RULES, tray: cardTray, odds: cardOdds });
