// A browser may clear its storage between reviews. So ask it not to, and offer a file as well.

import { button } from "../shared/controls.js";
import { h } from "../shared/dom.js";

/** @typedef {import("../shared/board.js").Board} Board */

/**
 * Asks once a round is finished: Firefox puts the question to the user, who by then has a reason.
 * @param {Board} board
 */
export async function askToPersist(board) {
  const { round } = board.scene;
  if (!round || round.exercise || board.local.askedToPersist) return;
  board.local.askedToPersist = true;
  // There is no storage manager without HTTPS.
  const persistent = await navigator.storage?.persist?.().catch(() => false);
  if (persistent) board.set({ persistent });
}

/**
 * For the end of a round: after a unit's check, or before a long break.
 * @param {Board} board
 */
export function backupOffer(board) {
  const { round, path } = board.scene;
  if (board.local.persistent || !(path.longBreak || round.purpose === "check")) return null;
  return h(
    "div.kw-stack.kw-learn-aid",
    null,
    h(
      "p",
      null,
      "Some browsers forget your progress after a week away. Save a copy, and Import brings it back.",
    ),
    h(
      "div.kw-row",
      null,
      button("Save a copy", () => board.send("export"), { once: true }),
    ),
  );
}
