// The dice roller's page.

import { widget } from "../shared/board.js";
import { h } from "../shared/dom.js";
import { barsCard } from "./bars.js";
import { editor } from "./editor.js";
import { eventCard } from "./event.js";
import { samplerPage } from "./sampler.js";
import { toolsCard } from "./tools.js";
import { tray } from "./tray.js";

export default widget({
  label: "Dice roller",
  local: () => ({ typed: "", draft: null, tally: null, editing: null }),
  drafts: ["editing"],
  view: (board) =>
    board.local.editing
      ? editor(board)
      : h("div.kw-roller", null, board.scene.sampler ? samplerPage(board) : dicePage(board)),
});

/** @param {import("../shared/board.js").Board} board */
function dicePage(board) {
  return [
    tray(board),
    h("div", null, barsCard(board)),
    h("div", null, eventCard(board)),
    toolsCard(board),
  ];
}
