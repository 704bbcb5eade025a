// The way from a game on one device to a table across phones, which needs a live server.

import { button } from "../shared/controls.js";

const NO_SERVER =
  "A table across phones needs a server. Open kwatlab on Binder, or run “kwatlab serve” on " +
  "your own computer, and choose Play with friends there.";
const OWN_GAME =
  "Put your game in a file, and run “kwatlab table FILE.py:Class” with the names of that file " +
  "and its class. Friends then scan a code and play on their own phones.";

/** @param {import("../shared/board.js").Board} board */
export function friendsButton(board) {
  async function open() {
    const { query, error } = await board.send("friends");
    const [server, page] = location.pathname.split("/voila/render/");
    if (error) return;
    if (query && page) location.assign(`${server}/table/start?${query}`);
    else board.tell({ notice: query ? NO_SERVER : OWN_GAME, lasts: true });
  }
  return button("Play with friends", open);
}
