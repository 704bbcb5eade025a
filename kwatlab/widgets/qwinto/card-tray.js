// The square and a hand of cards. Python lists the plays, and this only helps to pick one of them.

import { button } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { advance, move } from "../stepper/timeline.js";
import { callSign, MAIN } from "./papers.js";
import { note, noteOn, painted, signed } from "./sheet.js";

/**
 * @typedef {import("../shared/board.js").Board} Board
 * @typedef {import("./advice.js").Advice} Advice
 * @typedef {[colour: string, value: number]} Card
 * @typedef {{ move: string, cards: number[], places: number[], cells: number[],
 *   call: import("./papers.js").Call }} Play `cards` are places in the hand.
 */

export const CARD_RULES = {
  help: [
    "On your turn, cover a card of the square with one from your hand. With a second card of the same value, you may also cover a place beside it.",
    "The total is the last card laid plus its two neighbours, in their colours. Grey is no colour. If all three are grey, or the total is below 1, you mark a miss.",
    "You then draw back to three cards. Alone, you go through the pile once, and the game ends with your last card.",
  ],
  credit: "The Qwinto card game is by Uwe Rapp, Bernhard Lach and Reinhard Staupe.",
};

const LOOK = "Look at my cards";

/**
 * @param {Board} board
 * @returns {Play[]}
 */
function playsOf(board) {
  return board.scene.plays;
}

/**
 * @param {Board} board
 * @param {number[]} cards
 * @param {number[]} places
 * @returns {Play | undefined}
 */
function findPlay(board, cards, places) {
  return playsOf(board).find((play) => `${play.cards} ${play.places}` === `${cards} ${places}`);
}

/**
 * The play being tried out. There always is one, so that its total shows from the start.
 * @param {Board} board
 * @returns {Play | undefined}
 */
function tried(board) {
  const [plays, hint] = [playsOf(board), board.scene.hint];
  const named = (/** @type {string} */ text) => plays.find((play) => play.move === text);
  const noMiss = plays.find((play) => !play.call.void);
  return named(board.local.trying) ?? named(hint?.[0].move) ?? noMiss ?? plays[0];
}

/**
 * The best advice among some of the plays, while a hint is shown.
 * @param {Board} board
 * @param {(play: Play) => boolean} among
 * @returns {Advice | undefined}
 */
function bestAdvice(board, among) {
  const moves = playsOf(board)
    .filter(among)
    .map((play) => play.move);
  return board.scene.hint?.find((/** @type {Advice} */ advice) => moves.includes(advice.move));
}

/**
 * @param {Board} board
 * @param {Play | undefined} play
 */
function tryOut(board, play) {
  if (play) board.set({ trying: play.move, why: null });
}

/**
 * @param {Board} board
 * @returns {import("./papers.js").Tray}
 */
export function cardTray(board) {
  const { call, pile, hand, phase } = board.scene;
  const play = tried(board);
  const side = h(
    "div.kw-q-beside",
    null,
    h(
      "div.kw-q-pile",
      null,
      callSign(board, call ?? play?.call),
      h("small", null, `Pile: ${pile}`),
    ),
    // Before the deal and on a shared screen, the pile lies where a hand would be.
    board.scene.square.some(Boolean) && board.scene.seat !== null
      ? handOfCards(board, play)
      : pile > 0 && h("div.kw-q-card.kw-q-back.kw-q-undealt", null),
  );
  const due = board.scene.dealt ? "A card is to be drawn" : "Ready to deal";
  const task = hand ? "tap a card and a place" : "your cards are face down";
  return {
    pieces: [h("div.kw-q-cards", null, square(board, play), side), secondCards(board, play)],
    task: phase === "chance" ? due : task,
    buttons: buttons(board, play),
    preview: play,
  };
}

/**
 * @param {Board} board
 * @param {Card} card
 * @param {import("../shared/dom.js").Props} props
 * @param {...import("../shared/dom.js").Child} marks
 */
function cardFace(board, [colour, value], props, ...marks) {
  return h(
    "button.kw-q-card",
    { type: "button", style: painted(board, colour), ...props },
    h("small", null, colour),
    h("b", null, signed(value)),
    marks,
  );
}

/**
 * @param {Board} board
 * @param {Play | undefined} play
 */
function square(board, play) {
  const { hand, laid, call } = board.scene;
  const last = play?.places.at(-1) ?? (call ? laid.at(-1) : undefined);
  const places = board.kit.places.map(
    (/** @type {string} */ letter, /** @type {number} */ place) => {
      const trial = play?.places.indexOf(place) ?? -1;
      const card = play && trial >= 0 ? hand[play.cards[trial]] : board.scene.square[place];
      if (!card) return h("div.kw-q-card.kw-q-slot", null);
      const there = play && findPlay(board, play.cards, [...play.places.slice(0, -1), place]);
      const counted =
        last === undefined || last === place || board.kit.beside[last].includes(place);
      const makes = there && `, makes ${there.call.total} ${there.call.colours.join(" ")}`;
      const props = {
        "aria-label": `Place ${letter}: ${card.join(" ")}${makes ?? ""}`,
        "aria-pressed": trial >= 0,
        "aria-disabled": !there,
        "data-uncounted": !counted,
        onclick: () => tryOut(board, there),
      };
      const [colour, value] = board.scene.square[place];
      const under =
        trial >= 0 &&
        h("u", { style: painted(board, colour) }, `on ${colour[0].toUpperCase()} ${signed(value)}`);
      return cardFace(
        board,
        card,
        props,
        h("i", null, letter),
        under,
        there && noteOn(board, there.move),
      );
    },
  );
  return h("div.kw-q-square", { role: "group", "aria-label": "The square" }, places);
}

/**
 * @param {Board} board
 * @param {Play | undefined} play
 */
function handOfCards(board, play) {
  const { hand, held, names, seat, mayLook, phase, botToMove, past } = board.scene;
  const cards = hand?.map((/** @type {Card} */ card, /** @type {number} */ index) =>
    cardFace(
      board,
      card,
      {
        "aria-label": `Your ${card.join(" ")}`,
        "aria-pressed": Boolean(play?.cards.includes(index)),
        "aria-disabled": !play,
        onclick: () => play && tryOut(board, findPlay(board, [index], [play.places[0]])),
      },
      note(bestAdvice(board, (other) => other.cards[0] === index)),
    ),
  );
  const backs = Array.from({ length: held }, () => h("div.kw-q-card.kw-q-back", null));
  const mainButtonLooks = !hand && phase === "choose" && !botToMove && !past;
  const toggle = button(hand ? "Hide my cards" : LOOK, () => showHand(board, !hand), {
    class: "kw-q-lesser kw-q-peek",
    once: true,
  });
  return [
    h("div.kw-q-hand", { role: "group", "aria-label": `${names[seat]}'s hand` }, cards ?? backs),
    held > 0 && mayLook && !mainButtonLooks && toggle,
  ];
}

/**
 * @param {Board} board
 * @param {boolean} shown
 */
function showHand(board, shown) {
  board.local.trying = null;
  board.send("hand", { shown });
}

/**
 * The offer of a second card of the same value, or of taking it back.
 * @param {Board} board
 * @param {Play | undefined} play
 */
function secondCards(board, play) {
  /** @type {import("../shared/dom.js").Child[]} */
  const offers = [];
  const offer = (/** @type {string} */ label, /** @type {Play | undefined} */ other) =>
    other &&
    offers.push(
      button([label, noteOn(board, other.move)], () => tryOut(board, other), {
        class: "kw-q-lesser",
      }),
    );
  if (play?.cards.length === 2) {
    offer("Take the second card back", findPlay(board, [play.cards[0]], [play.places[0]]));
  } else if (play) {
    board.scene.hand.forEach(
      (/** @type {Card} */ [colour, value], /** @type {number} */ second) => {
        const places = [play.places[0], board.kit.beside[play.places[0]][0]];
        const pair = findPlay(board, [play.cards[0], second], places);
        offer(`Add ${colour} ${signed(value)} beside it`, pair);
      },
    );
  }
  return offers.length > 0 && h("div.kw-row", null, offers);
}

/**
 * @param {Board} board
 * @param {Play | undefined} play
 */
function buttons(board, play) {
  const { phase, dealt } = board.scene;
  if (phase === "chance") return [button(dealt ? "Draw" : "Deal", () => advance(board), MAIN)];
  if (phase !== "choose") return false;
  if (!play) return [button(LOOK, () => showHand(board, true), MAIN)];
  return [button(`Play ${play.move.replaceAll("-", "−")}`, () => move(board, play.move), MAIN)];
}
