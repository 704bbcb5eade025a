// The class's predictions, its pooled experiment, and its answers. Each fills one screen.

import { barChart } from "../shared/bars.js";
import { button, dataTable, foldButton, select } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { count, counted } from "../shared/numbers.js";
import { askForSlices } from "../shared/slices.js";
import { dotPlot } from "./dots.js";
import { markButton, picture, pictureChooser, shownPicture } from "./picture.js";
import { projectedReasons, reasonChooser, reasonsButton } from "./reasons.js";
import { stage } from "./stage.js";

/** @typedef {import("./dots.js").Board} Board */

const SOURCES = { live: "in class", code: "a code", file: "a file" };

/** @param {Board} board */
export function workOutAnswer(board) {
  askForSlices(board, ({ pooled }) => pooled.working);
}

/**
 * @param {Board} board
 * @param {...import("../shared/dom.js").Child} content
 */
function screen(board, ...content) {
  return stage(board, content, leftOut(board));
}

/** @param {Board} board */
export function predictions(board) {
  const { guesses } = board.scene.pooled;
  if (!guesses.length) return h("p", null, "This round has no prediction.");
  const chosen = guesses.flatMap(({ reasons }) => reasons.map(({ id }) => id));
  return guesses.map(({ prompt, pupils, truth, reasons, ...plot }, n) =>
    screen(
      board,
      h(
        "div.kw-pooled-head",
        null,
        h("h3", null, prompt),
        !n && reasonsButton(board, Boolean(board.scene.door)),
      ),
      h(
        "div.kw-panels",
        null,
        h(
          "figure.kw-panel",
          null,
          dotPlot(board, { ...plot, caption: "Predictions" }),
          h(
            "figcaption",
            null,
            `One dot for each pupil: ${counted(pupils, "prediction")}. `,
            truth && h("b.kw-pooled-truth", null, `The answer: ${truth}`),
          ),
        ),
        (!n && reasonChooser(board, chosen)) || (reasons.length > 0 && projectedReasons(reasons)),
      ),
    ),
  );
}

/** @param {Board} board */
export function experiment(board) {
  const { pooled } = board.scene;
  const one = shownPicture(board, pooled);
  if (!one) return h("p", null, "This round has no results to show before the reveal.");
  const isOpen = board.local.tables;
  const toggle = foldButton("Numbers", isOpen, (tables) => board.set({ tables }));
  const inCode = one.part === pooled.tallies[0]?.key;
  return [
    screen(
      board,
      picture(board, one, [pictureChooser(board, pooled), toggle]),
      !inCode &&
        pooled.pupils.some(({ source }) => source === "code") &&
        h("p.kw-hint", null, "A result code holds the first experiment alone."),
      pooled.working && h("p", { role: "status" }, "Working out the answer…"),
      isOpen && h("div.kw-columns", null, pupilTable(board), countsTable(pooled, one)),
    ),
  ];
}

/**
 * @param {any} pooled
 * @param {any} one
 */
function countsTable({ tallies }, { part }) {
  const rows = (tallies.find(({ key }) => key === part)?.rows ?? []).map(
    ({ name, share: [hits, tries], percent, chance }) => [
      name,
      `${count(hits)} of ${count(tries)}`,
      percent,
      chance ?? "?",
    ],
  );
  return rows.length > 0 && dataTable("Counts", ["Result", "Count", "How often", "Chance"], rows);
}

/** @param {Board} board */
export function answers(board) {
  const { step, pooled } = board.scene;
  const { questions } = pooled;
  if (!questions.length) return h("p", null, "Nobody has answered a question yet.");
  const steps = [...new Map(questions.map((one) => [one.step, one.title]))];
  const { asked } = board.local;
  const latest = (steps.findLast(([at]) => at <= step) ?? steps.at(-1))[0];
  const isChosen = asked && asked.step === step && steps.some(([at]) => at === asked.at);
  const shown = isChosen ? asked.at : latest;
  const here = questions.filter((one) => one.step === shown);
  const key = `answers ${shown}`;
  const choose = (/** @type {number} */ at) => board.set({ asked: { at, step } });
  return screen(
    board,
    h(
      "div.kw-pooled-head",
      null,
      h("p.kw-hint", null, "Where there are options, each pupil’s first choice is counted."),
      here.some(({ rows }) => rows.some(([, , right]) => right)) && markButton(board, key),
      select("Step", steps, shown, choose, { unseenLabel: true }),
    ),
    h(
      "div.kw-panels",
      null,
      here.map((one) => question(one, board.local.marked === key)),
    ),
  );
}

/**
 * @param {any} question
 * @param {boolean} isMarked
 */
function question({ prompt, rows, answered }, isMarked) {
  const bars = rows.map(([text, pupils, right]) => ({
    name: h("span", null, right && isMarked && h("b.kw-pooled-right", null, "✓ Right: "), text),
    value: pupils,
    cells: [h("b", null, pupils)],
  }));
  return h(
    "div.kw-panel.kw-pooled-question",
    null,
    h("h3", null, prompt),
    h(
      "div.kw-card.kw-pooled-bars",
      { style: { "--rows": rows.length + 1 } },
      barChart({ label: prompt, most: answered, rows: bars }),
    ),
  );
}

/**
 * @param {Board} board
 * @param {number} pupil
 */
function leaveOutButton(board, pupil) {
  const { leftOut: isOut, label: who } = board.scene.pooled.pupils[pupil];
  const label = isOut ? "Count again" : "Leave out";
  const press = () => {
    board.set({ picked: null });
    board.send("leave out", { pupil, out: !isOut });
  };
  return button(label, press, { once: true, "aria-label": `${label}: ${who.toLowerCase()}` });
}

/** @param {Board} board */
function leftOut(board) {
  const { pupils } = board.scene.pooled;
  const pupil = board.local.picked;
  const out = pupils.filter(({ leftOut }) => leftOut).length;
  return (
    (pupils[pupil] || out > 0) &&
    h(
      "div.kw-row",
      null,
      pupils[pupil] && [`That is ${pupils[pupil].label}.`, leaveOutButton(board, pupil)],
      out > 0 && h("p.kw-hint", null, `Left out: ${counted(out, "pupil")}.`),
    )
  );
}

/** @param {Board} board */
function pupilTable(board) {
  const rows = board.scene.pooled.pupils.map(
    ({ label, source, share: [hits, tries, , real] }, n) => [
      label,
      SOURCES[source],
      `${hits} of ${tries}`,
      real,
      leaveOutButton(board, n),
    ],
  );
  return dataTable("Pupils", ["Pupil", "From", "First experiment", "Real dice", "Joker?"], rows);
}
