// The sample space, as a grid of equally likely cells or as a tree.

import { card, segments } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { exactly } from "./results.js";

/**
 * @typedef {{ text: string, state: "hit" | "miss" | "out" }} Cell
 * @typedef {{ down: string[], across: string[], cells: (Cell | null)[][] }} Grid
 * @typedef {{ face: string, odds: string, branches: Branch[],
 *   leaf: (Cell & { exact: number[] }) | null }} Branch
 * @typedef {{ columns: string[], showsResult: boolean, marks: string | null }} Space
 */

/** @param {import("../shared/board.js").Board} board */
export function spaceCard(board) {
  const { space } = board.scene.sampler;
  if (!space) return null;
  const asGrid = space.grid && !(space.tree && board.local.layout === "tree");
  /** @type {import("../shared/controls.js").Options} */
  const layouts = [
    ["grid", "Grid"],
    ["tree", "Tree"],
  ];
  return card(
    space.isOfOneThrow ? "Every way one throw can fall" : "Every way it can fall",
    space.grid &&
      space.tree &&
      segments("Layout", layouts, asGrid ? "grid" : "tree", (layout) => board.set({ layout })),
    h(
      "div.kw-space",
      { role: "group", tabindex: 0, "aria-label": "The sample space" },
      asGrid ? grid(space.grid, space) : tree(space.tree, space),
    ),
    h("p.kw-hint", null, asGrid ? gridKey(space.grid, space) : treeKey(space.tree, space)),
  );
}

/**
 * @param {Cell} cell
 * @param {string} text
 */
function marked({ state }, text) {
  const meaning = { hit: " (marked)", miss: "", out: " (ruled out)" }[state];
  return [h("bdi", null, text), meaning && h("span.kw-unseen", null, meaning)];
}

/**
 * @param {Grid} grid
 * @param {Space} space
 */
function grid({ down, across, cells }, { showsResult }) {
  const cell = (/** @type {Cell | null} */ one) =>
    one
      ? h(
          `td.kw-way-${one.state}`,
          null,
          marked(one, showsResult ? one.text : one.state === "hit" ? "✓" : "·"),
        )
      : h("td.kw-way-none", null, h("span.kw-unseen", null, "cannot happen"));
  const head = across.map((face) => h("th", { scope: "col" }, face));
  const rows = down.map((face, row) =>
    h("tr", null, h("th", { scope: "row" }, face), cells[row].map(cell)),
  );
  return h("table", null, h("tbody", null, h("tr", null, h("td.kw-way-none"), head), rows));
}

/**
 * @param {Grid} grid
 * @param {Space} space
 */
function gridKey({ cells }, { columns, marks }) {
  const states = cells.flat().flatMap((cell) => (cell ? [cell.state] : []));
  const left = states.filter((state) => state !== "out");
  const hits = left.filter((state) => state === "hit").length;
  return [
    `${columns[0]} down, ${columns[1]} across: ${states.length} equally likely ways. `,
    left.length < states.length && `What is given leaves ${left.length}. `,
    marks && `Marked: ${marks}, in ${hits} of ${left.length}.`,
  ];
}

/**
 * @param {Branch[]} branches
 * @param {Space} space
 */
function treeKey(branches, { marks }) {
  return [
    branches.some(({ leaf }) => !leaf) && "Multiply along a path for its chance. ",
    branches.some(hasRuledOut) && "What is given rules out those that are struck through. ",
    marks && `Marked: ${marks}.`,
  ];
}

/**
 * @param {Branch} branch
 * @returns {boolean}
 */
function hasRuledOut({ leaf, branches }) {
  return leaf ? leaf.state === "out" : branches.some(hasRuledOut);
}

/**
 * @param {Branch[]} branches
 * @param {Space} space
 * @returns {import("../shared/dom.js").Spec}
 */
function tree(branches, space) {
  const items = branches.map(({ face, odds, branches: onward, leaf }) =>
    h(
      "li",
      null,
      h("span.kw-twig", null, h("small", null, odds), h("bdi", null, face)),
      leaf
        ? h(
            `span.kw-leaf.kw-way-${leaf.state}`,
            null,
            marked(leaf, space.showsResult ? `${leaf.text}: ` : ""),
            exactly("fraction", leaf.exact),
          )
        : tree(onward, space),
    ),
  );
  return h("ul.kw-sample-tree", null, items);
}
