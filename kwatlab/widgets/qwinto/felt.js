// The green table that holds the dice, the cards or the pad's numbers.

import { h } from "../shared/dom.js";

/**
 * @param {import("../shared/dom.js").Child} heading
 * @param {...import("../shared/dom.js").Child} content
 */
export function felt(heading, ...content) {
  return h("div.kw-felt.kw-q-felt.kw-stack", null, h("h2", null, heading), content);
}
