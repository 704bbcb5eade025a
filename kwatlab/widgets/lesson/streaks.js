// Invented against real streaks, dice against cards, and the hidden die.

import { button, moveByArrows } from "../shared/controls.js";
import { facePicture } from "../shared/dice.js";
import { h } from "../shared/dom.js";
import { counted, percent } from "../shared/numbers.js";
import { histogram, shareBars } from "./charts.js";
import { act, draft, feedback, mainButton, rollButton, toggled } from "./parts.js";

/**
 * @typedef {import("./parts.js").Board} Board
 * @typedef {import("./parts.js").Part} Part
 */

const HIT = "▲";

/**
 * @param {Board} board
 * @param {Part} part
 */
export function streaks(board, part) {
  if (!part.done) return inventing(board, part);
  const { face, strips, mark, summary } = part;
  const drawn = strips.map(({ hits, gap: [length, start] }, n) => {
    const title = `${n ? "Rolled" : "Yours"}: longest gap ${length}`;
    const cells = hits.map((/** @type {boolean} */ hit, /** @type {number} */ at) =>
      h(
        "i",
        { class: hit ? "kw-hit" : at >= start && at < start + length && "kw-gap" },
        hit && HIT,
      ),
    );
    return h("div", null, h("b", null, title), h("div.kw-strip", { "aria-hidden": true }, cells));
  });
  return [
    drawn,
    histogram(board, part, {
      across: `Longest gap with no ${face}`,
      up: "Rolled strips",
      you: "Yours",
      lit: (gap) => gap > mark,
    }),
    feedback("note", summary),
  ];
}

/**
 * @param {Board} board
 * @param {Part} part
 */
function inventing(board, part) {
  const [{ hits }, edit] = draft(board, part, { hits: [] });
  const cells = Array.from({ length: part.length }, (_, at) => {
    const hit = hits.includes(at);
    const props = {
      type: "button",
      class: hit && "kw-hit",
      tabindex: at ? -1 : 0,
      "aria-label": `Roll ${at + 1}`,
      "aria-pressed": hit,
      onclick: () => edit({ hits: toggled(hits, at) }),
    };
    return h("button", props, hit ? HIT : at + 1);
  });
  return [
    h("div.kw-strip.kw-strip-large", { onkeydown: moveByArrows }, cells),
    h("div.kw-row", null, mainButton(board, part, "Compare with rolled strips", hits)),
  ];
}

/**
 * @param {Board} board
 * @param {Part} part
 */
export function diceAndCards(board, part) {
  const faces = board.kit.faces.counting;
  const row = (
    /** @type {string} */ title,
    /** @type {string[]} */ shown,
    /** @type {string[]} */ chances,
  ) => {
    const places = faces.map((_, n) => {
      const face = faces.find(({ name }) => name === shown[n]);
      return h(
        "li",
        { class: shown[n] === part.face && "kw-found" },
        h("b", null, chances[n] ?? "?"),
        h("div", { class: !face && "kw-face-down" }, face && facePicture(face)),
        h("span", null, shown[n]),
      );
    });
    return [h("b", null, title), h(`ol.kw-draws.kw-draws-${title.toLowerCase()}`, null, places)];
  };
  const last = part.cards.length - 1;
  const next = `Next chances: die ${part.dieChances[last + 1]}, cards ${part.cardChances[last + 1]}.`;
  const left = `${counted(faces.length - part.cards.length, "card")} left to draw.`;
  return [
    h("p.kw-hint", null, `Above each place is the chance that it shows ${part.face}.`),
    row("Die", part.rolls, part.dieChances),
    row("Cards", part.cards, part.cardChances),
    !part.done && h("div.kw-row", null, rollButton(board, part, "Roll and draw", "draw")),
    h(
      "p",
      { role: "status" },
      last >= 0 && `Rolled ${part.rolls[last]}, drew ${part.cards[last]}. `,
      part.done ? "The cards’ chance kept changing. The die’s never did." : `${next} ${left}`,
    ),
  ];
}

/**
 * @param {Board} board
 * @param {Part} part
 */
export function hiddenDie(board, part) {
  const { face, rolls, rolled, fairDice, columns, mark, asMany, judgement, truth } = part;
  const suspect = board.kit.faces.counting.find(({ name }) => name === face);
  const cup = h(
    "div.kw-felt.kw-lesson-felt.kw-cup-felt",
    null,
    truth ? facePicture(suspect) : h("div.kw-cup", { "aria-hidden": true }, "?"),
    h("b.kw-word", null, truth ? (part.carved ? "Unfair!" : "Fair!") : "Fair, or unfair?"),
  );
  const judge = part.judgements.map(([key, label]) =>
    button(label, () => act(board, part, ["judge", key]), { once: true, class: "kw-primary" }),
  );
  const next = rolled
    ? mainButton(board, part, `Try ${fairDice} fair dice`, "simulate")
    : mainButton(board, part, `Roll it ${rolls} times`, "roll");
  return [
    h("div.kw-columns.kw-lesson-play", null, cup, rolled && h("div", null, shareBars(part))),
    columns &&
      histogram(board, part, {
        across: `Times ${face} came up in ${rolls} rolls`,
        up: "Fair dice",
        you: "Yours",
        lit: (count) => count >= mark,
      }),
    h(
      "p",
      { role: "status" },
      rolled && !columns && `Could a fair die show ${face} that often? Find out.`,
      columns && `${asMany} of ${fairDice} fair dice showed ${face} ${mark} times or more. `,
      columns && `That is ${percent([asMany, fairDice])} of them. `,
      columns && (judgement ? `You said: ${judgement}.` : "What is your judgement of your die?"),
    ),
    !judgement && h("div.kw-row.kw-level-row", null, columns ? judge : next),
    feedback("note", judgement && (truth ?? "Your teacher will lift the cup.")),
  ];
}
