// Pooling codes and files, on an ordinary dashboard.

import { widget } from "../shared/board.js";
import { button } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { pageAddress } from "../shared/link.js";
import { counted } from "../shared/numbers.js";
import { roundForm } from "./forms.js";
import { handInForm, otherVersions } from "./homework.js";
import { progress, records } from "./progress.js";
import { answers, experiment, predictions, workOutAnswer } from "./results.js";
import { csvButton, revealButton, tabbed } from "./tabs.js";

/** @typedef {import("../shared/board.js").Board} Board */

const TABS = {
  Collect: collect,
  Predictions: predictions,
  Results: experiment,
  Answers: answers,
  Pupils: whoNeedsHelp,
};

/** @param {Board} board */
function collect(board) {
  const { link } = board.scene;
  return [
    h(
      "p",
      null,
      "Each pupil takes the lesson alone, and finds a result code under “Your answers”. ",
      board.kit.dashboard &&
        link &&
        h("a", { href: pageAddress(link) }, "This link opens it with these rules."),
    ),
    h(
      "div.kw-columns",
      null,
      handInForm(board, { class: "kw-primary" }),
      roundForm(board, "Collect"),
    ),
  ];
}

/** @param {Board} board */
function whoNeedsHelp(board) {
  const on = !board.scene.progress;
  const toggle = button(on ? "Show the pupils" : "Hide the pupils", () =>
    board.send("show names", { on }),
  );
  /** @type {import("./progress.js").Actions} */
  const actions = ({ id, leftOut, versions }) => {
    const send = () => board.send("leave out", { pupil: id - 1, out: !leftOut });
    return [
      otherVersions(board, { id, versions }),
      button(leftOut ? "Count again" : "Leave out", send, { once: true }),
    ];
  };
  const hint = h("p.kw-hint", null, "This has names and answers, so keep it off the projector.");
  return [
    h("div.kw-row", null, toggle, hint),
    on ? records(board) : progress(board, actions, records(board)),
  ];
}

/** @param {Board} board */
function view(board) {
  const { title, pupils } = board.scene.pooled;
  return [
    h(
      "div.kw-class-bar",
      null,
      h("h2", null, h("span.kw-hint", null, "Lesson: "), title),
      h("b", null, counted(pupils.length, "result")),
    ),
    tabbed(board, TABS, [revealButton(board), csvButton(board)]),
  ];
}

export default widget({
  label: "Pooled results",
  local: () => ({ tab: "Collect" }),
  drafts: ["codes", "plan"],
  view,
  afterDraw: workOutAnswer,
});
