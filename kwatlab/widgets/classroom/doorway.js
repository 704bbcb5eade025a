// Who may come in, and by what name.

import { checkbox } from "../shared/controls.js";

/** @param {import("../shared/board.js").Board} board */
export function doorway(board) {
  const { doorOpen, asksNames } = board.scene;
  return [
    checkbox("Close the door", !doorOpen, (closed) => board.send("open door", { on: !closed })),
    checkbox("Ask for names", asksNames, (on) => board.send("ask names", { on })),
  ];
}
