// How we know: sources, and sounds with how sure each is.

import { h } from "../shared/dom.js";

/**
 * @typedef {{ title: string, url: string, second_hand: boolean }} Source
 * @typedef {{ letter: string, ipa: string, certainty: string, hint: string }} Sound
 */

/** @param {Source} source */
export function citation({ title, url, second_hand }) {
  const link = h("a", { href: url, target: "_blank", rel: "noreferrer" }, title);
  return [link, " ", second_hand && stamp("second-hand")];
}

/** @param {string} certainty */
export function stamp(certainty) {
  return h("span.kw-stamp", { "data-certainty": certainty }, certainty);
}

/** @param {Sound[]} sounds */
export function soundList(sounds) {
  const rows = sounds.map(({ letter, ipa, certainty, hint }) =>
    h(
      "li",
      null,
      h("span.kw-word", null, letter),
      h("span", null, ` /${ipa}/, ${hint} `, stamp(certainty)),
    ),
  );
  return rows.length > 0 && h("ul.kw-sounds", null, rows);
}
