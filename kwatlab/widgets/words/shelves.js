// The words laid out to choose from: the dice on felt, the rest as tiles, or a search's matches.

import { button, moveByArrows } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { wordTile } from "./tile.js";

/** @typedef {import("../shared/board.js").Board} Board */

/** @param {Board} board */
export function diceTray(board) {
  return h(
    "div.kw-felt.kw-word-tray.kw-stack",
    { key: "dice", onkeydown: moveByArrows },
    shelf(board, "The acting die", "what happens", wordsOf(board, "action")),
    shelf(board, "The counting die", "how many", wordsOf(board, "amount")),
  );
}

/** @param {Board} board */
export function otherWords(board) {
  return h(
    "div.kw-stack",
    { onkeydown: moveByArrows },
    shelf(board, "The game and its dice", "", wordsOf(board, "name")),
    shelf(board, "Numbers from 4 to 19", "second-hand", wordsOf(board, "number")),
    shelf(board, "Other names for Kwąt", "not Awatese", wordsOf(board, "other language")),
  );
}

/** @param {Board} board */
export function matchList(board) {
  const { matches, search } = board.scene;
  const count = `${matches.length} ${matches.length === 1 ? "match" : "matches"}`;
  const showAll = () => {
    board.send("search", { text: "" });
    board.focus("[type=search]");
  };
  return h(
    "div.kw-stack",
    { key: "matches", onkeydown: moveByArrows },
    matches.length
      ? shelf(board, count, "", matches)
      : h(
          "p",
          null,
          ["No word matches “", h("bdi", null, search), "”. "],
          `Only ${board.kit.entries.length} are listed: try “give”, “half” or “7”.`,
        ),
    h("div", null, button("Show all words", showAll)),
  );
}

/**
 * @param {Board} board
 * @param {string} topic
 * @returns {string[]}
 */
function wordsOf({ kit }, topic) {
  return kit.entries.filter((entry) => entry.topic === topic).map(({ word }) => word);
}

/**
 * @param {Board} board
 * @param {string} title
 * @param {string} remark
 * @param {string[]} words
 */
function shelf(board, title, remark, words) {
  const tiles = words.map((word) => wordTile(board, word));
  return h(
    "div.kw-word-shelf",
    { role: "group", "aria-label": title },
    h("h2", null, title, " ", remark && h("small", null, remark)),
    h("div.kw-word-tiles", null, tiles),
  );
}
