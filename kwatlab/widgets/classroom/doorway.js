// What the projector's page and the private view share: the door, the pause, and the way between them.

import { button, checkbox } from "../shared/controls.js";

/** @param {import("../shared/board.js").Board} board */
export function doorway(board) {
  const { doorOpen, asksNames } = board.scene;
  return [
    checkbox("Close the door", !doorOpen, (closed) => board.send("open door", { on: !closed })),
    checkbox("Ask for names", asksNames, (on) => board.send("ask names", { on })),
  ];
}

/** @param {import("../shared/board.js").Board} board */
export function pauseButton(board) {
  const { paused } = board.scene;
  const press = () => board.send("pause", { on: !paused });
  return button(paused ? "Carry on" : "Pause", press, { once: true });
}

/**
 * The attributes of a link from the projector's page to the private view.
 * @param {import("../shared/board.js").Board} board
 */
export function deskLink({ scene }) {
  return { href: `${scene.door.address}desk`, target: "kwatlab-desk" };
}
