// A pupil's page in a round of Awatese: the trainer's exercises, or the teacher's question.

import { overSocket } from "../../hosts/socket.js";
import { widget } from "../../shared/board.js";
import { button, moveByArrows } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { pressNumbered } from "../choosing.js";
import { credit, startButtons, wordTiles } from "../home.js";
import { leadTheFocus, startAfresh } from "../main.js";
import { roundPage } from "../round.js";
import { definition, emblem, felt, large } from "../word.js";
import { asked, optionLabel } from "./quiz.js";

/** @typedef {import("../../shared/board.js").Board} Board */

/**
 * @param {string} key
 * @param {...import("../../shared/dom.js").Child} content
 */
function stage(key, ...content) {
  return h("div.kw-card.kw-stack.kw-learn-stage", { key, onkeydown: pressNumbered }, content);
}

/** @param {Board} board */
function view(board) {
  const { paused, quiz, round } = board.scene;
  startAfresh(board);
  if (paused) {
    const note = h("p", { role: "status" }, "Look up. Your work is safe.");
    return stage("paused", felt(large("Paused")), note);
  }
  if (quiz) return quiz.question ? question(board) : score(board);
  return round ? roundPage(board) : home(board);
}

/** @param {Board} board */
function home(board) {
  const { stages, suggestion } = board.scene.path;
  /** @type {string[]} */
  const faces = board.kit.faces;
  const known = faces.filter((word) => stages[word] === "known").length;
  const fresh = faces.every((word) => stages[word] === "new");
  return stage(
    "home",
    fresh && felt(faces.slice(0, 3).map((word) => emblem(board, word))),
    h("h2", null, fresh ? "Learn the twelve faces" : `You know ${known} of the twelve faces`),
    h(
      "p",
      null,
      fresh
        ? "The Kwąt dice speak Awatese. Meet three words at a time. There is a quiz at the end."
        : `Next: ${suggestion.title}`,
    ),
    startButtons(board, fresh),
    !fresh && wordTiles(board, faces),
    credit(board),
  );
}

/** @param {Board} board */
function question(board) {
  const { number, length, question, isMarked, pick } = board.scene.quiz;
  /** @type {{ word: string, options: string[] }} */
  const { word, options } = question;
  const buttons = options.map((option, place) => {
    const mark = isMarked && (option === word ? "✓" : option === pick && "✕");
    return button(
      [h("kbd", { "aria-hidden": !mark }, mark || place + 1), optionLabel(board, question, option)],
      () => board.send("choose", { number, option }),
      {
        off: isMarked,
        "aria-pressed": !isMarked && option === pick,
        "data-mark": mark,
        "data-key": place + 1,
      },
    );
  });
  const verdict = pick === word ? "✓ Right" : pick ? "✕ Not quite" : "You gave no answer";
  const outcome = isMarked
    ? h(
        "div.kw-stack.kw-learn-verdict",
        { "data-verdict": pick === word ? "right" : "wrong" },
        h("h3", null, verdict),
        definition(board, word),
      )
    : pick && h("p", null, "Your answer is in. You can change it until the right one is shown.");
  return stage(
    `question ${number}`,
    h("p.kw-hint", null, `Quiz: question ${number} of ${length}`),
    asked(board, question),
    h("div.kw-learn-options", { onkeydown: moveByArrows }, buttons),
    h("div", { role: "status" }, outcome),
  );
}

/** @param {Board} board */
function score(board) {
  const { score, length } = board.scene.quiz;
  const save = () => board.send("export");
  return stage(
    "score",
    h("h2", { tabindex: -1, "data-focus": true }, "The quiz is over"),
    felt(large(`${score} of ${length}`), "right"),
    h("p", null, "To go on by yourself, save your progress and import it in the word trainer."),
    h("div.kw-row", null, button("Save my progress", save, { once: true })),
  );
}

/**
 * Each question takes the keyboard, as each exercise does.
 * @param {Board} board
 */
function afterDraw(board) {
  const { paused, quiz } = board.scene;
  const [before, place] = [board.local.place, `${paused} ${quiz?.number}`];
  board.local.place = place;
  if (before !== place && (before || quiz)) board.focus("[data-focus]");
  if (!paused && !quiz) leadTheFocus(board);
}

overSocket(
  widget({
    label: "Awatese in class",
    local: () => ({ step: null, work: {}, moment: null }),
    view,
    afterDraw,
  }),
);
