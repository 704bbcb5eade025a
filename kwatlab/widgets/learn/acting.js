// Acting a roll out. Tokens go wherever they are put; Python judges where they end up.

import { kwatTable } from "../kwat/table.js";
import { button } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { question } from "./word.js";

/**
 * @typedef {import("../shared/board.js").Board} Board
 * @typedef {{ piles: number[], from: number | null, held: number }} Work The pot is the last pile.
 */

/**
 * @param {Board} board
 * @param {any} exercise
 */
export function actOut(board, { roll, table, verdict, unmet }) {
  const title = ["You roll ", h("span.kw-learn-roll", null, roll.join(" ")), ". Act it out."];
  if (verdict) return [question(title, false), kwatTable(table, 0)];
  const start = { piles: [...table.hands, table.pot], from: null, held: 0 };
  /** @type {Work} */
  const work = { ...start, ...board.local.work };
  const change = (/** @type {Work} */ changed) => board.set({ work: changed });
  const [hands, pot] = [work.piles.slice(0, -1), work.piles.at(-1)];
  const names = [...table.names, "The pot"];
  const reach = (/** @type {number | null} */ seat) => {
    const pile = seat ?? hands.length;
    const deed = work.held && work.from !== pile ? "Put down here" : "Pick one up";
    return h("button.kw-learn-pile", {
      type: "button",
      "aria-label": `${names[pile]}, ${work.piles[pile]} tokens. ${deed}`,
      "data-from": work.from === pile,
      onclick: () => change(tap(work, pile)),
    });
  };
  const pass = (/** @type {number} */ way) => () =>
    change({
      ...work,
      piles: [...hands.map((_, seat) => hands.at((seat + way) % hands.length)), pot],
    });
  const hints = unmet.map((word) => `${word} means “${board.kit.words[word].gloss}”. `);
  const check = () => board.send("act", { piles: work.piles });
  return [
    question(title, true),
    hints.length > 0 && h("p.kw-learn-aid", null, "Still to be learned: ", hints),
    h(
      "p.kw-learn-hand",
      { role: "status" },
      work.held
        ? [inHand(work.held), "Tap the same pile for more, or another to put them down."]
        : "Tap a pile to pick up a token, then tap where it goes. Or pass all hands on, or move nothing.",
    ),
    kwatTable({ ...table, hands, pot }, null, [], reach),
    h(
      "div.kw-learn-tools",
      null,
      work.held
        ? button("Pick up the rest", () => change(pickUp(work, work.from, work.piles[work.from])))
        : button("All hands ↻ left", pass(-1)),
      !work.held && button("All hands ↺ right", pass(1)),
      button("Start again", () => change(start)),
    ),
    h(
      "div.kw-row",
      null,
      button("Check", check, { class: "kw-primary", once: true, off: work.held > 0 }),
    ),
  ];
}

/** @param {number} count */
function inHand(count) {
  const coins = Array.from({ length: count }, () => h("i.kw-coin"));
  return h("b.kw-learn-held", null, `Holding ${count}. `, coins);
}

/**
 * @param {Work} work
 * @param {number} pile
 * @returns {Work}
 */
function tap(work, pile) {
  if (!work.held || work.from === pile) return work.piles[pile] ? pickUp(work, pile, 1) : work;
  return { piles: work.piles.with(pile, work.piles[pile] + work.held), from: null, held: 0 };
}

/**
 * @param {Work} work
 * @param {number} pile
 * @param {number} count
 * @returns {Work}
 */
function pickUp({ piles, held }, pile, count) {
  return { piles: piles.with(pile, piles[pile] - count), from: pile, held: held + count };
}
