// A pupil's page in a round whose lesson is not here.

import { overSocket } from "../hosts/socket.js";
import { widget } from "../shared/board.js";
import { card } from "../shared/controls.js";
import { h } from "../shared/dom.js";

overSocket(
  widget({
    label: "Lesson",
    view: ({ scene }) => card("One moment", h("p", null, scene.announce)),
  }),
);
