// The frame that the teacher's page and the pool share.

import { button, segments } from "../shared/controls.js";
import { h } from "../shared/dom.js";

/**
 * @typedef {import("../shared/board.js").Board} Board
 * @typedef {import("../shared/dom.js").Child} Child
 */

/** A tab opens as it first was, so nothing comes back on the projector unasked. */
const NOTHING_CHOSEN = {
  picked: null,
  reading: null,
  marked: null,
  warned: false,
  roundsShown: [],
};

/**
 * @param {Board} board
 * @param {Record<string, (board: Board) => Child>} tabs
 * @param {Child} controls
 */
export function tabbed(board, tabs, controls) {
  const names = Object.keys(tabs).map((name) => [name, name]);
  /** @param {string} tab */
  function open(tab) {
    Object.assign(board.local, { tab, ...NOTHING_CHOSEN });
    board.tell({});
  }
  return [
    h(
      "div.kw-class-bar",
      null,
      segments("Show", names, board.local.tab, open),
      h("div.kw-row", null, controls),
    ),
    h("div.kw-stack", { key: board.local.tab }, tabs[board.local.tab](board)),
  ];
}

/** @param {Board} board */
export function csvButton(board) {
  return button("Download CSV", () => board.send("download"), { once: true });
}

/** @param {Board} board */
export function revealButton(board) {
  const { revealed } = board.scene.pooled;
  function reveal() {
    // These tabs would show the class the very answer that it is about to work out.
    const givesAway = ["Predictions", "Results"].includes(board.local.tab);
    if (board.scene.waitsToWork && givesAway) board.set({ tab: "Lesson" });
    return board.send("reveal", { on: !revealed });
  }
  return button(revealed ? "Hide the answer" : "Reveal the answer", reveal, { once: true });
}
