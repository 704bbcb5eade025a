// A tree and a two-way table of the same outcomes, with what is known picked out in both.

import { segments } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { count } from "../shared/numbers.js";
import { act } from "./parts.js";

/**
 * @param {import("./parts.js").Board} board
 * @param {import("./parts.js").Part} part
 */
export function treeAndTable(board, part) {
  const { names, counts, given } = part;
  const [known, asked] = given ? [names[1], names[0]] : names;
  const ways = (/** @type {number} */ first, /** @type {number} */ second) =>
    given ? counts[second][first] : counts[first][second];
  const choices = names.map(([name], n) => [n, `Given: ${name}`]);
  return [
    segments("What you know", choices, given, (n) => act(board, part, n)),
    h("div.kw-columns.kw-lesson-play", null, tree(known, asked, ways), table(part)),
    h(
      "p",
      { role: "status" },
      `You know “${known[0]}”, so only the gold part is left: ${count(ways(0, 0) + ways(0, 1))} `,
      `of the ways. “${asked[0]}” is true in ${count(ways(0, 0))} of them.`,
    ),
  ];
}

/**
 * Nested lists, so that it reads as a tree too.
 * @param {string[]} known
 * @param {string[]} asked
 * @param {(first: number, second: number) => number} ways
 */
function tree(known, asked, ways) {
  const totals = [0, 1].map((first) => ways(first, 0) + ways(first, 1));
  const node = (
    /** @type {string} */ name,
    /** @type {number} */ part,
    /** @type {number} */ whole,
  ) => h("p", null, name, " ", h("b", null, whole ? `${part}/${whole}` : "–"));
  const branches = known.map((name, first) =>
    h(
      "li",
      { class: !first && "kw-known" },
      node(name, totals[first], totals[0] + totals[1]),
      h(
        "ul",
        null,
        asked.map((leaf, second) => h("li", null, node(leaf, ways(first, second), totals[first]))),
      ),
    ),
  );
  return h("ul.kw-tree", { "aria-label": "Tree of chances" }, branches);
}

/** @param {import("./parts.js").Part} part */
function table({ names, counts, given }) {
  const withTotal = (/** @type {number[]} */ [a, b]) => [a, b, a + b];
  const rows = [...counts, [0, 1].map((n) => counts[0][n] + counts[1][n])].map(withTotal);
  const body = rows.map((row, down) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, names[0][down] ?? "Total"),
      row.map((ways, across) =>
        h("td", { class: (given ? across : down) === 0 && "kw-known" }, count(ways)),
      ),
    ),
  );
  const heads = [...names[1], "Total"].map((name) => h("th", { scope: "col" }, name));
  return h(
    "table.kw-two-way",
    { "aria-label": "Two-way table of ways" },
    h("thead", null, h("tr", null, h("td"), heads)),
    h("tbody", null, body),
  );
}
