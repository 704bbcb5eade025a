// The teacher's page in a round whose lesson is not here.

import { h } from "../shared/dom.js";
import { teacherPage } from "./leading.js";

teacherPage({
  tabs: {},
  above: ({ scene }) =>
    h("p.kw-note", { role: "alert" }, scene.why, " To go on, start a new round under Set up."),
});
