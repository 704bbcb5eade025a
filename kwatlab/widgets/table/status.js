// What every game's seat shows: whose move it is, who is here, and what comes after the game.

import { button, fold } from "../shared/controls.js";
import { h } from "../shared/dom.js";

/**
 * @typedef {import("../shared/board.js").Board} Board
 * @typedef {import("../shared/dom.js").Child} Child
 */

const MOST_NAMED = 3;
const BUZZ_MS = 60;
/** @type {Record<string, string>} */
const PRESENCE = { bot: "bot", away: "away", "stand-in": "bot stands in", here: "" };

/** @param {Board} board */
function isStoodInFor({ scene }) {
  return scene.presence[scene.seat] === "stand-in";
}

/**
 * Whether the table waits for the person who holds this page.
 * @param {Board} board
 * @returns {boolean}
 */
export function isMyMove(board) {
  return board.scene.waiting.includes(board.scene.seat) && !isStoodInFor(board);
}

/**
 * A word or two on who is in a seat, or nothing for another person who is here.
 * @param {Board} board
 * @param {number} seat
 */
export function seatNote(board, seat) {
  return PRESENCE[board.scene.presence[seat]] || (seat === board.scene.seat ? "you" : "");
}

/**
 * @param {Board} board
 * @param {number[]} seats
 * @returns {Child}
 */
export function named(board, seats) {
  if (seats.length > MOST_NAMED) return `${seats.length} players`;
  const joint = (/** @type {number} */ n) => n > 0 && (n === seats.length - 1 ? " and " : ", ");
  return seats.map((seat, n) => [joint(n), h("bdi", null, board.scene.names[seat])]);
}

/**
 * The strip at the top, which turns gold when the table waits for this seat.
 * @param {Board} board
 * @param {string} [mine] What it then says, in place of "Your turn".
 */
export function banner(board, mine = "Your turn") {
  const { winners, seat, clock } = board.scene;
  const standsIn = !winners && isStoodInFor(board);
  const title = standsIn ? "A bot is playing for you" : isMyMove(board) ? mine : news(board);
  const isMine = isMyMove(board) || (winners?.includes(seat) && board.scene.names.length > 1);
  return h(
    "div.kw-t-banner",
    { "data-mine": Boolean(isMine) },
    h("h2", { tabindex: -1 }, title),
    standsIn && button("Take over", () => board.send("take over"), { class: "kw-primary" }),
    clock && clockBar(clock, board.scene.revision),
  );
}

/**
 * @param {Board} board
 * @returns {Child}
 */
function news(board) {
  const { winners, waiting, seat, names, presence } = board.scene;
  if (!winners) {
    const away = waiting.length === 1 && presence[waiting[0]] === "away" && ", who is away";
    return waiting.length ? ["Waiting for ", named(board, waiting), away] : "Chance decides";
  }
  if (names.length === 1) return "Game over";
  if (winners.length === 0) return "Nobody wins";
  if (winners.length > 1) return [named(board, winners), " share the win!"];
  return winners[0] === seat ? "You win!" : [named(board, winners), " wins!"];
}

/**
 * @param {{ seconds: number, left: number }} clock
 * @param {number} revision
 */
function clockBar({ seconds, left }, revision) {
  return h("div.kw-t-clock", {
    key: `${revision} ${left}`,
    role: "img",
    "aria-label": `About ${left} seconds until a bot stands in`,
    style: { "--kw-left": left / seconds, "animation-duration": `${left}s` },
  });
}

/**
 * Play again, the review and the save, once the game is over.
 * @param {Board} board
 */
export function afterwards(board) {
  const { winners, again, seat, presence, maySave } = board.scene;
  if (!winners) return null;
  /** @type {number[]} */
  const seats = [...presence.keys()];
  const asked = seats.filter((one) => again?.[one]);
  const undecided = seats.filter((one) => presence[one] === "here" && !again?.[one]);
  const waits = asked.includes(seat) && undecided.length > 0;
  const playAgain = button("Play again", () => board.send("play again"), {
    class: "kw-primary",
    off: waits,
  });
  const onward = [
    again && seat !== null && playAgain,
    board.kit.review && h("a.kw-button", { href: board.kit.review }, "Review the game"),
  ];
  const save = button("Save this game", () => board.send("save"));
  // By itself across a card, it would look like the thing to do next.
  if (!onward.some(Boolean)) return maySave && h("div", null, save);
  const vote = waits
    ? ["Waiting for ", named(board, undecided), " to press Play again."]
    : [named(board, asked), " would like another game."];
  return h(
    "div.kw-card.kw-t-after",
    null,
    h("div.kw-row", null, onward, maySave && save),
    h("p.kw-hint", { role: "status" }, asked.length > 0 && vote),
  );
}

/**
 * The turns before the one on show, for someone who looked away. A shared screen has them open.
 * @param {Board} board
 * @param {(line: any) => Child} [tell]
 */
export function lastTurns(board, tell = (line) => line.story) {
  /** @type {{ turn: number }[]} */
  const log = board.scene.log;
  const lines = () => log.map((line) => h("li", null, h("b", null, line.turn, ". "), tell(line)));
  board.local.log ??= board.scene.seat === null;
  return fold(board, "log", "Last turns", () => h("ul.kw-card.kw-t-log", null, lines()));
}

/**
 * Buzzes the phone when its move comes. The buttons come and go, so it also keeps the keyboard's
 * place: on the banner while others play, and then on the next move.
 * @param {Board} board
 */
export function nudge(board) {
  const { local, root } = board;
  const begins = isMyMove(board) && !local.wasMyMove;
  local.wasMyMove = isMyMove(board);
  const alone = board.scene.names.length === 1;
  if (begins && !alone && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
  if (local.hadKeyboard && document.activeElement === document.body) board.focus(".kw-t-banner h2");
  if (isMyMove(board) && root.querySelector(".kw-t-banner h2:focus")) {
    // A cell comes before a miss, so that Enter never marks one by habit.
    const lit = board.scene.entry && root.querySelector('[data-look="lit"]');
    board.focus(lit ? '[data-look="lit"]' : ".kw-primary, .kw-t-words button");
  }
  root.onkeydown ??= () => void Object.assign(local, { hadKeyboard: true });
  root.onpointerdown ??= () => void Object.assign(local, { hadKeyboard: false });
}
