// A lesson: a track of steps, the step on screen, and the way on.

import { widget } from "../shared/board.js";
import { button, fold, shareButton, textField } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { uploadButton } from "../shared/files.js";
import { progressBar } from "../shared/readouts.js";
import { askForSlices } from "../shared/slices.js";
import { fetchGuide, glossFaces } from "./guide.js";
import { nextLesson } from "./onward.js";
import { hasUnreadRules, reference } from "./rules.js";
import { VIEWS } from "./views.js";
import { lookUpHint, withTerms, wordCard } from "./words.js";

/** @typedef {import("./parts.js").Board} Board */

const HELD = {
  paused: ["Paused", "Look up. Your work is safe."],
  working: ["One moment", "The computer is working out the answer."],
  unrevealed: ["Not yet", "Your teacher will open this step. What do you think it will show?"],
};

/** @param {Board} board */
function view(board) {
  glossFaces(board);
  const { steps, step, held, body, predictions, counted, progress } = board.scene;
  const blocks = body.map((/** @type {any} */ part) => block(board, part));
  if (board.kit.alone) {
    return h("div.kw-lesson.kw-stack", null, blocks, restart(board), wordCard(board));
  }
  return h(
    "div.kw-lesson.kw-stack",
    null,
    track(board),
    h(
      "div.kw-lesson-head",
      null,
      h("h2", { tabindex: -1 }, steps[step].title),
      predictions.map((/** @type {string} */ said) =>
        h("p.kw-lesson-said", null, "You predicted: ", h("b", null, said)),
      ),
      counted.map((/** @type {string} */ seen) => h("p.kw-lesson-said", null, h("b", null, seen))),
    ),
    step === 0 && !held && lookUpHint(board),
    held && heldBack(...HELD[held], held === "working" ? progress : null),
    h("div.kw-stack", { key: step }, blocks),
    h("div.kw-stack", null, held !== "paused" && wayOn(board)),
    held !== "paused" && reference(board),
    held !== "paused" && wordCard(board),
    held !== "paused" &&
      !board.scene.inClass &&
      fold(board, "files", "Your answers", () => [resultCode(board), files(board)]),
  );
}

/**
 * What stands in for a step that cannot be shown yet.
 * @param {string} heading
 * @param {string} why
 * @param {number | null} progress
 */
export function heldBack(heading, why, progress = null) {
  return h(
    "div.kw-felt.kw-lesson-held",
    { role: "status" },
    h("b.kw-word", null, heading),
    h("p", null, why),
    progress !== null && progressBar("Working", progress),
  );
}

/**
 * @param {Board} board
 * @param {import("./parts.js").Part} part
 */
export function block(board, part) {
  const isText = part.kind === "Text";
  return withTerms(board, isText ? h("p.kw-lesson-text", null, part.text) : card(board, part));
}

/**
 * @param {Board} board
 * @param {import("./parts.js").Part} part
 */
function card(board, part) {
  const props = { role: "group", tabindex: -1, "data-part": part.key, "data-done": part.done };
  return h(
    "div.kw-card.kw-stack.kw-part",
    { ...props, "aria-label": part.question ?? part.prompt },
    part.kind !== "Verdict" && h("h3", null, part.prompt),
    VIEWS[part.kind](board, part),
  );
}

/**
 * @param {Board} board
 * @param {number} step
 */
async function go(board, step) {
  if ((await board.send("go", { step })).error) return;
  board.root.querySelector("h2").focus({ preventScroll: true });
  board.root.querySelector(".kw-track").scrollIntoView({ block: "nearest" });
}

/** @param {Board} board */
function track(board) {
  const { steps, step, lastOpen, held } = board.scene;
  const stops = steps.map(({ title, done }, n) =>
    h(
      "li",
      null,
      button(done && n !== step ? "✓" : n + 1, () => go(board, n), {
        off: n > lastOpen || held === "paused",
        class: done && "kw-track-done",
        title,
        "aria-label": `Step ${n + 1}: ${title}${done ? ", done" : ""}`,
        "aria-current": n === step ? "step" : null,
      }),
    ),
  );
  return h("ol.kw-track", { "aria-label": "Steps" }, stops);
}

/** @param {Board} board */
function wayOn(board) {
  const { steps, step, lastOpen, done, held } = board.scene;
  const back = step > 0 && button("Back", () => go(board, step - 1), { once: true });
  if (step === steps.length - 1)
    return [done && !held && [handIn(board), nextLesson(board)], h("div.kw-row", null, back)];
  const label = done ? `Next: ${steps[step + 1].title}` : "Skip for now";
  const next = button(label, () => go(board, step + 1), {
    class: done && !hasUnreadRules(board) ? "kw-primary" : "kw-quiet",
    once: true,
  });
  return h("div.kw-row.kw-way-on", null, back, step < lastOpen && !held && next);
}

/** @param {Board} board */
function handIn(board) {
  // The last step is finished by now, though one with nothing to do never gets a tick.
  const left = board.scene.steps.slice(0, -1).some(({ done }) => !done);
  return h(
    "div.kw-card.kw-stack.kw-hand-in",
    null,
    h(
      "h3",
      null,
      left ? "That is the last step. Some earlier ones are not finished." : "Lesson complete",
    ),
    resultCode(board),
    board.scene.inClass
      ? h("p", null, "Your teacher has your answers.")
      : namedDownload(board, { class: "kw-primary" }),
  );
}

/** @param {Board} board */
function resultCode({ scene: { code } }) {
  return code && h("p", null, "Result code, for your teacher: ", h("b.kw-result-code", null, code));
}

/**
 * @param {Board} board
 * @param {import("../shared/dom.js").Props} [props]
 */
function namedDownload(board, props) {
  const save = () => board.send("hand in", { name: board.local.name });
  return h(
    "div.kw-row.kw-answer",
    null,
    textField("Your name, for the file", board.local.name, (name) => board.set({ name }), {
      maxlength: 60,
    }),
    button("Download my answers", save, { once: true, ...props }),
  );
}

/** @param {Board} board */
function restart(board) {
  return h(
    "div",
    null,
    button("Start again", () => board.send("start again"), { once: true }),
  );
}

/** @param {Board} board */
function files(board) {
  const { mostBytes } = board.kit;
  const others = h(
    "div.kw-row",
    null,
    uploadButton(board, {
      label: "Open a file",
      action: "open answers",
      accept: ".json",
      mostBytes,
    }),
    restart(board),
    shareButton(board),
  );
  return h("div.kw-stack", null, namedDownload(board), others);
}

/** @param {Board} board */
function afterDraw(board) {
  fetchGuide(board);
  askForSlices(board, ({ held }) => held === "working");
}

export const lesson = {
  label: "Lesson",
  local: () => ({ name: "" }),
  drafts: ["name"],
  view,
  afterDraw,
};

export default widget(lesson);
