// The way from a game on one device to a table across phones, which needs a live server.

import { button } from "../shared/controls.js";
import { h } from "../shared/dom.js";

const LABEL = "Play with friends";
const NO_SERVER =
  "A table across phones needs a server. Open kwatlab on Binder, or run “kwatlab serve” on " +
  "your own computer, and choose Play with friends there.";
const OWN_GAME =
  "Put your game in a file, and run “kwatlab table FILE.py:Class” with the names of that file " +
  "and its class. Friends then scan a code and play on their own phones.";

/** @param {import("../shared/board.js").Board} board */
export function friendsButton(board) {
  const game = board.kit.shippedAs;
  const [server, page] = location.pathname.split("/voila/render/");
  if (!(game && page)) {
    return button(LABEL, () => board.tell({ notice: game ? NO_SERVER : OWN_GAME, lasts: true }));
  }
  const typed = Object.entries(board.scene.rules).map(([rule, value]) => [
    rule,
    String(value ?? "none"),
  ]);
  const query = new URLSearchParams({ game, rules: String(new URLSearchParams(typed)) });
  return h("a.kw-button.kw-friends-link", { href: `${server}/table/start?${query}` }, LABEL);
}
