// The vocabulary explorer: words to choose from, the chosen word's card, and a page of background.

import { widget } from "../shared/board.js";
import { segments, shareButton, textField } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { aboutPage } from "./about.js";
import { wordCard } from "./card.js";
import { diceTray, matchList, otherWords } from "./shelves.js";
import { revealCard, revealTapped } from "./tile.js";

/** @type {import("../shared/controls.js").Options} */
const PAGES = [
  ["words", "Words"],
  ["about", "About Awatese"],
];

export default widget({
  label: "Awatese words",
  local: () => ({ page: "words", replays: 0, tapped: null }),
  view: (board) => [
    h(
      "div.kw-row.kw-words-bar",
      null,
      segments("Page", PAGES, board.local.page, (page) => board.set({ page })),
      shareButton(board),
    ),
    board.local.page === "about" ? aboutPage(board.kit) : wordsPage(board),
  ],
  afterDraw: revealTapped,
});

/** @param {import("../shared/board.js").Board} board */
function wordsPage(board) {
  const { matches } = board.scene;
  return h(
    "div.kw-words",
    { key: "words" },
    h("div.kw-stack", null, searchBox(board), matches ? matchList(board) : diceTray(board)),
    wordCard(board),
    !matches && h("div", null, otherWords(board)),
  );
}

/** @param {import("../shared/board.js").Board} board */
function searchBox(board) {
  const label = "Search in Awatese or English";
  const search = (/** @type {string} */ text) => board.send("search", { text });
  const field = textField(label, board.scene.search, search, {
    type: "search",
    placeholder: label,
    unseenLabel: true,
    maxlength: board.kit.longestSearch,
    autocapitalize: "none",
    autocorrect: "off",
    onEnter: () => revealCard(board),
  });
  return h("div", { role: "search" }, field);
}
