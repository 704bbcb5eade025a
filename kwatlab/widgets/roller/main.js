// The dice roller's page.

import { widget } from "../shared/board.js";
import { h } from "../shared/dom.js";
import { barsCard } from "./bars.js";
import { eventCard } from "./event.js";
import { toolsCard } from "./tools.js";
import { tray } from "./tray.js";

export default widget({
  label: "Dice roller",
  local: () => ({ typed: "", draft: null, tally: null }),
  view: (board) =>
    h(
      "div.kw-roller",
      null,
      tray(board),
      h("div", null, barsCard(board)),
      h("div", null, eventCard(board)),
      toolsCard(board),
    ),
});
