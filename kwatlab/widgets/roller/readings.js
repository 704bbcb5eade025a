// How the latest file was read, what is wrong with it, or the readings to choose from.

import { button } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { capitalised, count, counted } from "../shared/numbers.js";

/**
 * @typedef {import("../shared/board.js").Board} Board
 * @typedef {{ key: string, how: string, rolls: number, counts: [string, number][] }} Choice
 * @typedef {{ account?: string[], cautions?: string[], faults?: string[], top?: string[][],
 *   choices?: Choice[] }} Report
 */

/**
 * @param {Board} board
 * @param {(key: string) => unknown} pick
 */
export function readingReport(board, pick) {
  /** @type {Report | null} */
  const report = board.scene.reading;
  const { account = [], cautions = [], faults = [], top, choices } = report ?? {};
  const lines = (/** @type {string[]} */ texts) => texts.map((text) => h("p", null, text));
  return h(
    "div.kw-reading",
    { "aria-live": "polite" },
    choices && h("h3", null, "How should this be read?"),
    faults.length > 0 && scroller("What needs a look", lines(faults)),
    top && scroller("The first rows", grid(top)),
    choices?.map((choice) => offer(choice, pick)),
    choices && button("Add nothing", () => board.send("drop readings")),
    lines(account),
    cautions.map((text) => h("p", null, h("b", null, text))),
  );
}

/**
 * @param {Choice} choice
 * @param {(key: string) => unknown} pick
 */
function offer({ key, how, rolls, counts }, pick) {
  const label = capitalised(how);
  const seen = counts.map(([face, times]) =>
    h("li", null, h("b", null, face), ` × ${count(times)}`),
  );
  return h(
    "div.kw-reading-choice",
    { role: "group", "aria-label": label },
    h("p", null, label, "."),
    h("ul", null, seen),
    button(`Add as ${counted(rolls, "roll")}`, () => pick(key), { once: true }),
  );
}

/** @param {string[][]} rows */
function grid(rows) {
  const cells = (/** @type {string[]} */ row) => row.map((cell) => h("td", null, cell));
  const body = rows.map((row) => h("tr", null, cells(row)));
  return h("table", null, h("tbody", null, body));
}

/**
 * @param {string} label
 * @param {import("../shared/dom.js").Child} content
 */
function scroller(label, content) {
  return h("div.kw-reading-scroll", { role: "group", tabindex: 0, "aria-label": label }, content);
}
