// A challenge: a solo game in which everyone, and the bot, has the same luck.

import { button } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { shareLink } from "../shared/link.js";
import { signed } from "./sheet.js";

/** @typedef {import("../shared/board.js").Board} Board */

/** @param {Board} board */
export function challengeButton(board) {
  return button("New challenge", () => board.send("challenge"), { once: true });
}

/** @param {Board} board */
export function challengeBanner(board) {
  const { rules, winners, botScore, sheets } = board.scene;
  if (!rules.challenge) return null;
  const luck = board.kit.dice ? "dice" : "cards";
  const invite = () => shareLink(board, `Whoever opens it plays on the same ${luck}.`);
  return h(
    "div.kw-card.kw-q-challenge",
    null,
    h(
      "p",
      { role: "status" },
      h("b", null, `Challenge ${rules.challenge}. `),
      winners && botScore !== null
        ? `On the same ${luck}, the hard bot scored ${signed(botScore)}. ${verdict(sheets[0].score - botScore)}`
        : `Same ${luck} for everyone.`,
    ),
    board.kit.dashboard && button("Invite", invite),
  );
}

/** @param {number} lead */
function verdict(lead) {
  if (lead === 0) return "A tie!";
  return lead > 0 ? `You beat it by ${lead}!` : `It wins by ${-lead}.`;
}

/**
 * Asks for the bot's game once the last move is drawn, so that the move does not wait for it.
 * @param {Board} board
 */
export function fetchBotScore(board) {
  const { scene, local } = board;
  const due = board.ready && scene.rules.challenge && scene.winners && scene.botScore === null;
  if (!due || local.botScoreAskedAt === scene.revision) return;
  local.botScoreAskedAt = scene.revision;
  board.sendInBackground("bot score");
}
