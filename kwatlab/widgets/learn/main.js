// The word trainer: the path, and the rounds of exercises that start from it.

import { widget } from "../shared/board.js";
import { h } from "../shared/dom.js";
import { homePage } from "./home.js";
import { askToPersist } from "./persistence.js";
import { Progress } from "./progress.js";
import { roundPage } from "./round.js";

/** @typedef {import("../shared/board.js").Board} Board */

const TROUBLES = {
  blocked:
    "This browser is not storing your progress, so it will not be kept. You can still practise, and export a file before you leave.",
  unreadable:
    "The progress stored in this browser cannot be read, and has been left as it is. You can still practise, but that will not be kept unless you export it, or erase the stored progress.",
};

export default widget({
  label: "Awatese word trainer",
  local: () => ({ step: null, work: {}, moment: null }),
  open(board) {
    board.local.progress = new Progress(board);
    return board.local.progress.open();
  },
  onReply(board, reply) {
    if (reply.progress) board.local.progress.take(reply);
  },
  view(board) {
    startAfresh(board);
    const trouble = board.ready && TROUBLES[board.local.progress.trouble];
    return [
      trouble && h("p.kw-learn-trouble", { role: "status" }, trouble),
      board.scene.round ? roundPage(board) : homePage(board),
    ];
  },
  afterDraw(board) {
    leadTheFocus(board);
    askToPersist(board);
  },
});

/**
 * What is typed, chosen or moved so far belongs to one step.
 * @param {Board} board
 */
export function startAfresh({ scene: { round }, local }) {
  const step = round ? `${round.title} ${round.done}` : "home";
  if (step !== local.step) Object.assign(local, { step, work: {} });
}

/**
 * Each step takes the keyboard to its question, and each verdict to the way on.
 * @param {Board} board
 */
export function leadTheFocus({ scene, local, root }) {
  const [before, moment] = [local.moment, `${local.step} ${scene.round?.exercise?.verdict}`];
  local.moment = moment;
  // A change made in another tab or view must not take the focus from where the user is.
  const elsewhere =
    document.activeElement !== document.body && !root.contains(document.activeElement);
  if (before === null || before === moment || elsewhere) return;
  const target = root.querySelector("[data-focus]");
  target?.focus({ preventScroll: true });
  root.querySelector(".kw-learn-stage, .kw-learn-next").scrollIntoView({ block: "nearest" });
  target?.scrollIntoView({ block: "nearest" });
}
