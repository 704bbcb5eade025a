// The projector in a round of Awatese.

import { teacherPage } from "../../classroom/leading.js";
import { bar, barChart, barKey } from "../../shared/bars.js";
import { button, card, checkbox } from "../../shared/controls.js";
import { h } from "../../shared/dom.js";
import { counted } from "../../shared/numbers.js";
import { definition, emblem, felt } from "../word.js";
import { asked, optionLabel } from "./quiz.js";

/** @typedef {import("../../shared/board.js").Board} Board */

/** @param {Board} board */
function words(board) {
  const { learners, knowAll } = board.scene;
  /** @type {{ word: string, known: number, learning: number }[]} */
  const faces = board.scene.faces;
  const { covered = false } = board.local;
  const tiles = faces.map(({ word, known, learning }) =>
    h(
      "li",
      { class: known > 0 && known === learners && "kw-words-all" },
      !covered && emblem(board, word),
      h("b.kw-word", null, word),
      bar({ value: known + learning }, learners),
      h("span.kw-words-known", null, bar({ value: known }, learners)),
      h("span", null, h("b", null, known), known === 1 ? " knows it" : " know it"),
      h("span.kw-unseen", null, `. Still learning it: ${learning}`),
    ),
  );
  return h(
    "div.kw-words",
    null,
    card(
      `Pupils who know all twelve words: ${knowAll} of ${learners}`,
      h("ul.kw-words-wall", null, tiles),
      h(
        "div.kw-class-bar.kw-hint",
        null,
        h("span.kw-words-known", null, barKey("fill", "Known: typed from memory twice")),
        barKey("fill", "Learning"),
        checkbox("Cover the faces", covered, (on) => board.set({ covered: on })),
      ),
    ),
    mixUps(board),
  );
}

/** @param {Board} board */
function mixUps(board) {
  /** @type {{ pair: string[], pupils: number }[]} */
  const pairs = board.scene.mixUps;
  const side = (/** @type {string} */ word) =>
    h("span", null, !board.local.covered && emblem(board, word), h("b.kw-word", null, word));
  const rows = pairs.map(({ pair, pupils }) =>
    h(
      "li",
      null,
      side(pair[0]),
      h("span.kw-hint", null, "and"),
      side(pair[1]),
      h("span", null, counted(pupils, "pupil")),
    ),
  );
  return card(
    "Most often mixed up",
    rows.length
      ? h("ol.kw-words-pairs", null, rows)
      : h("p", null, "Nobody has taken one word for another yet."),
  );
}

/**
 * @param {Board} board
 * @param {string} label
 * @param {boolean} on
 */
function quizButton(board, label, on) {
  const turn = async () => {
    if (!(await board.send("quiz", { on })).error) board.set({ tab: on ? "Quiz" : "Words" });
  };
  return button(label, turn, { once: true, class: on ? "kw-primary" : "kw-quiet" });
}

/** @param {Board} board */
function quiz(board) {
  const { quiz, learners } = board.scene;
  if (!quiz?.isOn) return invitation(board);
  const { number, length, question, isMarked, answered } = quiz;
  const next = number < length ? "Next question" : "Show the scores";
  const goOn = () => board.send("go on");
  return [
    h(
      "div.kw-columns.kw-words-quiz",
      null,
      question ? asking(board) : [scores(board), mixUps(board)],
    ),
    h(
      "div.kw-class-bar",
      null,
      question && [
        button(isMarked ? next : "Show the answer", goOn, { once: true, class: "kw-primary" }),
        h(
          "b.kw-words-count",
          { role: "status" },
          `Question ${number} of ${length}: ${answered} of ${learners} have answered`,
        ),
      ],
      quizButton(board, "Back to learning", false),
    ),
  ];
}

/** @param {Board} board */
function invitation(board) {
  const { quiz } = board.scene;
  const again = quiz?.question ? "Carry on with the quiz" : "Show the scores";
  return card(
    "A quiz for everyone",
    felt(["oyo", "řąha", "łam"].map((word) => emblem(board, word))),
    h(
      "p",
      null,
      "Every phone gets the same question, and you choose when to show the answer. The questions are about the words that the class mixes up most. Pupils keep their place in the trainer.",
    ),
    h("div.kw-row", null, quizButton(board, quiz ? again : "Start the quiz", true)),
  );
}

/** @param {Board} board */
function asking(board) {
  const { question, picks, answered } = board.scene.quiz;
  /** @type {{ word: string, options: string[] }} */
  const { word, options } = question;
  const rows = options.map((option, place) => {
    const isRight = picks && option === word;
    const mark = h(
      "span.kw-disc",
      { class: isRight && "kw-words-right" },
      isRight ? "✓" : place + 1,
    );
    return {
      name: [mark, optionLabel(board, question, option)],
      value: picks?.[option] ?? 0,
      colour: isRight ? "var(--kw-good)" : "var(--kw-edge)",
      cells: [h("b", null, picks ? (picks[option] ?? 0) : "?")],
    };
  });
  return [
    h("div.kw-card.kw-stack", null, asked(board, question), picks && definition(board, word)),
    h("div.kw-card.kw-words-options", null, barChart({ label: "Answers", rows, most: answered })),
  ];
}

/** @param {Board} board */
function scores(board) {
  /** @type {{ scores: number[], length: number }} */
  const { scores, length } = board.scene.quiz;
  const rows = scores.map((pupils, score) => ({
    name: `${score} of ${length}`,
    value: pupils,
    colour: "var(--kw-good)",
    cells: [counted(pupils, "pupil")],
  }));
  return card(
    "Scores",
    barChart({ label: "Scores", rows: rows.reverse(), most: Math.max(...scores) }),
  );
}

teacherPage({
  tabs: { Words: words, Quiz: quiz },
  hint: "Open Words to watch the class learn.",
});
