// The Qwinto card game. Python lists the plays, and this only helps to pick one of them.

import { button, checkbox, fold, select } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { advance, move } from "../stepper/timeline.js";
import { cardOdds } from "./card-odds.js";
import { note, noteOn, painted, signed } from "./sheet.js";
import { callSign, MAIN, sheetGame } from "./table.js";

/**
 * @typedef {import("../shared/board.js").Board} Board
 * @typedef {[colour: string, value: number]} Card
 * @typedef {{ move: string, cards: number[], places: number[], cells: number[],
 *   call: import("./table.js").Call }} Play `cards` are places in the hand.
 */

const LOOK = "Look at my cards";

/**
 * @param {Board} board
 * @param {number[]} cards
 * @param {number[]} places
 * @returns {Play | undefined}
 */
function findPlay(board, cards, places) {
  return board.scene.plays.find((play) => `${play.cards} ${play.places}` === `${cards} ${places}`);
}

/**
 * The play being tried out. There always is one, so that its total shows from the start.
 * @param {Board} board
 * @returns {Play | undefined}
 */
function tried(board) {
  const { plays, hint } = board.scene;
  const named = (/** @type {string} */ text) => plays.find((play) => play.move === text);
  return named(board.local.trying) ?? named(hint?.[0].move) ?? plays[0];
}

/**
 * The best advice among some of the plays, while a hint is shown.
 * @param {Board} board
 * @param {(play: Play) => boolean} among
 * @returns {import("./advice.js").Advice | undefined}
 */
function bestAdvice(board, among) {
  const moves = board.scene.plays.filter(among).map((play) => play.move);
  return board.scene.hint?.find((advice) => moves.includes(advice.move));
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
 * @returns {import("./table.js").Tray}
 */
function tray(board) {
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
    handOfCards(board, play),
  );
  const due = board.scene.dealt ? "A card is to be drawn" : "Ready to deal";
  const task = hand ? "tap a card and a place" : "your cards are face down";
  return {
    pieces: [h("div.kw-q-cards", null, square(board, play), side), secondCards(board, play)],
    task: phase === "chance" ? due : task,
    buttons: buttons(board, play),
    preview: play,
    tools: fold(board, "force", "Force a draw, or enter real cards", () => forceForm(board)),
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
  const places = board.kit.places.map((letter, place) => {
    const trial = play?.places.indexOf(place) ?? -1;
    const card = trial >= 0 ? hand[play.cards[trial]] : board.scene.square[place];
    if (!card) return h("div.kw-q-card.kw-q-slot", null);
    const there = play && findPlay(board, play.cards, [...play.places.slice(0, -1), place]);
    const counted = last === undefined || last === place || board.kit.beside[last].includes(place);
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
  });
  return h("div.kw-q-square", { role: "group", "aria-label": "The square" }, places);
}

/**
 * @param {Board} board
 * @param {Play | undefined} play
 */
function handOfCards(board, play) {
  const { hand, held, names, seat, mayLook, phase, botToMove, past } = board.scene;
  const cards = hand?.map((card, index) =>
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
  const offers = [];
  const offer = (/** @type {string} */ label, /** @type {Play} */ other) =>
    offers.push(
      button([label, noteOn(board, other.move)], () => tryOut(board, other), {
        class: "kw-q-lesser",
      }),
    );
  if (play?.cards.length === 2) {
    offer("Take the second card back", findPlay(board, [play.cards[0]], [play.places[0]]));
  } else if (play) {
    board.scene.hand.forEach(([colour, value], second) => {
      const places = [play.places[0], board.kit.beside[play.places[0]][0]];
      const pair = findPlay(board, [play.cards[0], second], places);
      if (pair) offer(`Add ${colour} ${signed(value)} beside it`, pair);
    });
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

/** @param {Board} board */
function forceForm(board) {
  const { phase, stopsForDraws, odds, names } = board.scene;
  const cards = board.kit.suits.flatMap((suit, row) =>
    board.kit.values
      .filter((_, column) => odds.where[row][column] === "drawable")
      .map((value) => [`${suit} ${value}`, `${suit} ${signed(value)}`]),
  );
  const forced = (cards.find(([card]) => card === board.local.forced) ?? cards[0])?.[0];
  const shared = names.length > 1 && " A card that is in a hand is refused, which gives it away.";
  return [
    checkbox("Stop before each draw", stopsForDraws, (stop) =>
      board.send("stop for draws", { stop }),
    ),
    phase === "chance" &&
      h(
        "div.kw-row",
        null,
        select("The next card", cards, forced, (card) => board.set({ forced: card }), {
          unseenLabel: true,
        }),
        button("Force this draw", () => move(board, `draw ${forced}`), { once: true }),
      ),
    h(
      "p.kw-hint",
      null,
      "A draw can be forced while the game waits for one. The deal fills A to D, then each hand.",
      shared,
    ),
  ];
}

export default sheetGame({
  label: "Qwinto card game",
  help: [
    "On your turn, cover a card of the square with one from your hand. With a second card of the same value, you may also cover a place beside it.",
    "The total is the last card laid plus its two neighbours, in their colours. Grey is no colour. If all three are grey, or the total is below 1, you mark a miss.",
    "You then draw back to three cards. Alone, you go through the pile once, and the game ends with your last card.",
  ],
  credit: "The Qwinto card game is by Uwe Rapp, Bernhard Lach and Reinhard Staupe.",
  tray,
  odds: cardOdds,
});
