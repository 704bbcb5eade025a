// What only the host sees, both in the lobby and during a game.

import { button } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { entrance } from "../shared/entrance.js";
import { copyLink } from "../shared/link.js";

/**
 * @param {import("../shared/board.js").Board} board
 * @param {Parameters<typeof entrance>[0] & { link: string }} door
 */
export function invitation(board, door) {
  const copy = () => copyLink(board, door.link, "It brings a friend straight to the table.");
  return entrance(door, h("div.kw-invitation-copy", null, button("Copy the link", copy)));
}

/** @param {{ trouble: string }} scene */
export function trouble(scene) {
  return scene.trouble && h("div.kw-note.kw-error", null, h("p", null, scene.trouble));
}
