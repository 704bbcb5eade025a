// Stepping through a game, autoplay, and letting bots take their turns.

import { button, iconButton, select } from "../shared/controls.js";
import { h } from "../shared/dom.js";

/** @typedef {import("../shared/board.js").Board} Board */

const SPEEDS = [
  [3000, "Slow"],
  [1600, "Normal"],
  [700, "Fast"],
  [150, "Very fast"],
];
const MAIN = { class: "kw-primary", once: true };
const ICONS = {
  first: "M5 5h3v14H5zM20 5v14L9 12z",
  back: "M15.5 4 18 6.4 12.4 12 18 17.6 15.5 20l-8-8z",
  forward: "M8.5 4 6 6.4 11.6 12 6 17.6 8.5 20l8-8z",
  last: "M16 5h3v14h-3zM4 5v14l11-7z",
};

/** Bots wait once the user has stepped about, so that a roll can be forced on them. */
export function timelineState() {
  return { autoplay: false, pauseMs: SPEEDS[1][0], botsWait: false, timer: 0, timedFor: null };
}

/**
 * Makes a move for the person whose turn it is.
 * @param {Board} board
 * @param {string} text
 */
export function move(board, text) {
  board.local.botsWait = false;
  return board.send("move", { text });
}

/**
 * Lets chance or a bot go on now.
 * @param {Board} board
 */
export function advance(board) {
  board.local.botsWait = false;
  return board.send("advance");
}

/**
 * @param {Board} board
 * @param {{ turn?: number, by?: number }} where
 */
function go(board, where) {
  Object.assign(board.local, { autoplay: false, botsWait: true });
  board.send("go", where);
}

/**
 * Times the next turn that needs no click. The browser keeps the clock, so an abandoned page
 * leaves its kernel idle.
 * @param {Board} board
 */
export function keepPlaying(board) {
  const { scene, local } = board;
  const latest = !scene.past;
  if (local.autoplay && latest && scene.winners) return board.set({ autoplay: false });
  const botIsDue = latest && scene.botToMove && scene.bots.includes(null) && !local.botsWait;
  const due = board.ready && !board.lost && !local.draft && (local.autoplay || botIsDue);
  const timedFor = due ? `${scene.revision} ${local.pauseMs} ${local.autoplay}` : null;
  if (timedFor === local.timedFor) return;
  clearTimeout(local.timer);
  local.timedFor = timedFor;
  if (due) local.timer = setTimeout(() => playTurn(board), local.pauseMs);
}

/** @param {Board} board */
async function playTurn(board) {
  if (board.closing.signal.aborted) return;
  const reply = await board.send("advance", { for_people: board.local.autoplay });
  if (reply.error) board.set({ autoplay: false, botsWait: true });
}

/** @param {Board} board */
export function timeline(board) {
  const { turn, lastTurn, past, winners } = board.scene;
  const { autoplay, pauseMs } = board.local;
  const atStart = { off: turn === 0 };
  const atEnd = { off: !past };
  const slider = h("input", {
    type: "range",
    min: 0,
    max: lastTurn,
    value: turn,
    "aria-label": "Turn",
    "aria-valuetext": `Turn ${turn} of ${lastTurn}`,
    oninput: (/** @type {any} */ event) => go(board, { turn: Number(event.target.value) }),
  });
  function toggleAutoplay() {
    board.set({ autoplay: !autoplay, botsWait: autoplay });
    if (!autoplay) playTurn(board);
  }
  return h(
    "div.kw-card.kw-timeline",
    { role: "group", "aria-label": "Step through the game" },
    h("div.kw-scrub", null, h("span.kw-turn", null, `Turn ${turn} of ${lastTurn}`), slider),
    h(
      "div.kw-row.kw-steps",
      null,
      iconButton("First turn", ICONS.first, () => go(board, { turn: 0 }), atStart),
      iconButton("Step back", ICONS.back, () => go(board, { by: -1 }), atStart),
      iconButton("Step forward", ICONS.forward, () => go(board, { by: 1 }), atEnd),
      iconButton("Latest turn", ICONS.last, () => go(board, { turn: lastTurn }), atEnd),
    ),
    h(
      "div.kw-row.kw-autoplay",
      null,
      button(autoplay ? "Pause" : "Autoplay", toggleAutoplay, { off: atEnd.off && !!winners }),
      select("Speed", SPEEDS, pauseMs, (ms) => board.set({ pauseMs: ms }), { unseenLabel: true }),
    ),
  );
}

/**
 * What stands in for a game's own buttons on an earlier turn, at the end, or while a bot is to move.
 * @param {Board} board
 * @param {(board: Board, label: string, onPress: () => unknown) => import("../shared/dom.js").Child}
 *   [botButton] For a game whose quick taps may go on through the bots' turns.
 * @returns {import("../shared/dom.js").Child} Nothing when a person is to move.
 */
export function interlude(board, botButton = (_, label, onPress) => button(label, onPress, MAIN)) {
  const { past, lastTurn, winners, botToMove } = board.scene;
  if (past) {
    return [
      button("Play on from here", () => board.send("branch"), MAIN),
      button("Latest", () => go(board, { turn: lastTurn })),
    ];
  }
  // In a table's review, a plain "Play again" would seem to ask the friends for another game.
  const again = board.kit.tablePage ? "Play on this device" : "Play again";
  if (winners) return [button(again, () => restart(board), MAIN)];
  return botToMove && [botButton(board, "Let the bot play", () => advance(board))];
}

/** @param {Board} board */
function restart(board) {
  board.local.botsWait = false;
  board.send("restart");
}
