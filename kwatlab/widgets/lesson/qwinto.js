// Counting the orders of three coloured dice, and choosing how many dice to roll.

import { button } from "../shared/controls.js";
import { die, facePicture } from "../shared/dice.js";
import { h } from "../shared/dom.js";
import { act, feedback, rollButton } from "./parts.js";

/**
 * @typedef {import("./parts.js").Board} Board
 * @typedef {import("./parts.js").Part} Part
 */

const COLOURS = ["red", "yellow", "purple"];

/**
 * @param {Board} board
 * @param {Part} part
 */
export function orders(board, part) {
  const trio = (/** @type {number[]} */ numbers) =>
    h(
      "span.kw-trio",
      {
        role: "img",
        "aria-label": numbers.map((number, n) => `${COLOURS[n]} ${number}`).join(", "),
      },
      numbers.map((number, n) => facePicture(board.kit.faces[COLOURS[n]][number - 1])),
    );
  const rows = part.rows.map(({ numbers, orders: found, tried }, row) => {
    const name = numbers.join(" + ");
    const counts = Array.from({ length: part.most }, (_, n) =>
      button(n + 1, () => act(board, part, [row, n + 1]), {
        off: tried.includes(n + 1),
        once: true,
      }),
    );
    return h(
      "div",
      { role: "group", "aria-label": name },
      h("b.kw-word", null, name, found && h("span.kw-hint", null, ` ✓ ${found.length}`)),
      h("div.kw-row", null, found ? found.map(trio) : counts),
      feedback("wrong", row === part.lastRow && part.feedback),
    );
  });
  const ways = part.rows.map((row) => row.orders?.length);
  const sum = `${ways.join(" + ")} = ${ways.reduce((a, b) => a + b)} ways to make ${part.total}.`;
  return [h("div.kw-orders", null, rows), feedback("right", part.done && sum)];
}

/**
 * @param {Board} board
 * @param {Part} part
 */
export function pickDice(board, part) {
  const { last, made, turns, choices, done } = part;
  const throws = (last?.throws ?? [[null]]).map((/** @type {number[]} */ faces, again) =>
    h(
      "div.kw-throw",
      null,
      faces.map((face, n) => die(board.kit.faces[COLOURS[n]], String(face), made)),
      last &&
        h(
          "b",
          null,
          again ? "Re-roll: " : "Roll: ",
          faces.reduce((a, b) => a + b),
        ),
    ),
  );
  const rows = choices.map(({ name, dice, hits }) =>
    h(
      "div.kw-pick",
      null,
      rollButton(board, part, name, dice, { off: done, class: !done && "kw-primary" }),
      h(
        "p",
        null,
        h("b", null, `${hits.filter(Boolean).length} of ${hits.length} `),
        h("span", { "aria-hidden": true }, hits.map((hit) => (hit ? "✓" : "✗")).join(" ")),
      ),
    ),
  );
  const totals = last?.throws.map((faces) => faces.reduce((a, b) => a + b)).join(", then ");
  return [
    h(
      "div.kw-columns.kw-lesson-play",
      null,
      h("div.kw-felt.kw-lesson-felt", null, throws),
      h("div.kw-stack", null, rows),
    ),
    h(
      "p",
      { role: "status" },
      h("b", null, `${made} of ${turns} turns. `),
      last && `You rolled ${totals}: ${last.hit ? "it fits!" : "a miss."}`,
    ),
  ];
}
