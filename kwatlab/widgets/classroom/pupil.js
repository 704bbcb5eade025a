// A pupil's page: the lesson, led by the teacher.

import { overSocket } from "../hosts/socket.js";
import { lesson } from "../lesson/main.js";
import { widget } from "../shared/board.js";

/**
 * A step that the teacher calls starts at its top, wherever the last one was scrolled to.
 * @param {import("../shared/board.js").Board} board
 */
function afterDraw(board) {
  if (board.local.step !== board.scene.step) scrollTo(0, 0);
  board.local.step = board.scene.step;
  lesson.afterDraw(board);
}

overSocket(widget({ ...lesson, afterDraw }));
