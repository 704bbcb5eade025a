// The coach's advice as a list: each choice's worth, and its reason.

import { h } from "../shared/dom.js";

/**
 * @typedef {{ move: string, worth: string, best: boolean, exact: boolean, reason: string }} Advice
 *   `worth` is the expected final score, or with cards how far that is behind the best choice's.
 */

const WORDS = { reroll: "roll again", miss: "mark a miss" };

/**
 * A move as it is said.
 * @param {string} move
 */
export function spoken(move) {
  const [verb, ...colours] = move.split(" ");
  if (verb === "roll") return `Roll ${new Intl.ListFormat("en-GB").format(colours)}`;
  const words = WORDS[move] ?? move.replaceAll("-", "−");
  return words[0].toUpperCase() + words.slice(1);
}

/**
 * @param {Advice[]} advice
 * @param {string | null} chosen The move that was made.
 */
export function adviceList(advice, chosen) {
  return h(
    "ul.kw-q-advice",
    null,
    advice.map((one) => adviceLine(one, one.move === chosen)),
  );
}

/**
 * @param {Advice} advice
 * @param {boolean} chosen
 */
function adviceLine({ move, worth, best, exact, reason }, chosen) {
  const tags = [best && "★ best", chosen && "your choice"];
  return h(
    "li",
    { "data-best": best },
    h(
      "div.kw-q-worth",
      null,
      h("b", null, worth.replace("-", "−")),
      " ",
      h("small", null, exact ? "exact" : "estimated"),
    ),
    h(
      "div",
      null,
      h("b", null, spoken(move)),
      tags.map((tag) => tag && [" ", h("small.kw-q-remark", null, tag)]),
      h("p", null, reason),
    ),
  );
}
