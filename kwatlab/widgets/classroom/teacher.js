// The teacher's page in a lesson.

import { fetchGuide } from "../lesson/guide.js";
import { block, heldBack, lesson } from "../lesson/main.js";
import { wordCard } from "../lesson/words.js";
import { button } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { counted } from "../shared/numbers.js";
import { handInForm } from "./homework.js";
import { teacherPage } from "./leading.js";
import { answers, experiment, predictions } from "./results.js";
import { revealButton } from "./tabs.js";

/** @typedef {import("../shared/board.js").Board} Board */

/** @param {Board} board */
function track(board) {
  const { steps, step, atStep, doneAtStep, revealStep, pooled } = board.scene;
  const everyone = Math.max(
    1,
    atStep.reduce((sum, pupils) => sum + pupils),
  );
  const stops = steps.map(({ title }, n) => {
    const hidden = n >= revealStep && !pooled.revealed;
    const here = counted(atStep[n], "pupil") + (doneAtStep[n] ? `, ${doneAtStep[n]} done` : "");
    const label = [
      h("span", null, `${n + 1}. ${title}`),
      h("small", null, atStep[n] ? here : hidden ? "after the reveal" : "–"),
      h("i", { style: { width: `${(100 * atStep[n]) / everyone}%` } }),
    ];
    return button(label, () => board.send("go", { step: n }), {
      title: "Move everyone here",
      class: hidden && "kw-class-hidden",
      "aria-label": `Move everyone to step ${n + 1}: ${title}. Now there: ${here}`,
      "aria-current": n === step ? "step" : null,
    });
  });
  return h("div.kw-class-track", { role: "group", "aria-label": "Steps" }, stops);
}

/** @param {Board} board */
function demonstration(board) {
  const { held, body, step, progress } = board.scene;
  if (held === "working") return heldBack("One moment", "Working out the answer.", progress);
  if (held) return heldBack("Not yet", "“Reveal the answer” opens this step for everyone.");
  const blocks = body.map((/** @type {any} */ part) => {
    if (part.kind === "Verdict") return predictions(board);
    const solve = () => board.send("solve", { key: part.key });
    const solvable = !part.done && ["Paint", "Question"].includes(part.kind);
    return [block(board, part), solvable && h("div", null, button("Show this answer", solve))];
  });
  return h("div.kw-stack", { key: step }, wordCard(board), blocks);
}

teacherPage(
  {
    tabs: {
      Lesson: demonstration,
      Predictions: predictions,
      Results: experiment,
      Answers: answers,
    },
    above: track,
    controls: revealButton,
    setUp: handInForm,
    hint: "Press a step above to move everyone to it.",
  },
  { ...lesson, afterDraw: fetchGuide },
);
