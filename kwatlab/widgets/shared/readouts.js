// Numbers to take in at a glance: large figures, and how far some work has got.

import { h } from "./dom.js";

/** @typedef {import("./dom.js").Child} Child */

/**
 * Large figures side by side, each over its meaning.
 * @param {...([Child, Child] | false)} pairs
 */
export function figures(...pairs) {
  const tiles = pairs.map(
    (pair) =>
      pair && h("p", null, h("b.kw-word", null, pair[0]), " ", h("span.kw-hint", null, pair[1])),
  );
  return h("div.kw-figures", null, tiles);
}

/**
 * @param {string} label
 * @param {number | null} share From 0 to 1, or null if it is not known how much is done.
 */
export function progressBar(label, share) {
  const done = share === null ? null : Math.round(100 * share);
  return h(
    "div.kw-progress",
    { role: "progressbar", "aria-label": label, "aria-valuenow": done },
    h("span.kw-hint", null, label),
    h("span", null, h("i", { style: { width: `${done ?? 0}%` } })),
  );
}
