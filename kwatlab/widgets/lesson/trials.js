// Example turns, a pupil's own tries, and the long run.

import { kwatTable, roster } from "../kwat/table.js";
import { eventChart, eventTable } from "../roller/event.js";
import { button, fold, segments } from "../shared/controls.js";
import { facePicture } from "../shared/dice.js";
import { h } from "../shared/dom.js";
import { count, counted, share } from "../shared/numbers.js";
import { figures } from "../shared/readouts.js";
import { act, draft, feltDice, mainButton, rollButton } from "./parts.js";

/**
 * @typedef {import("./parts.js").Board} Board
 * @typedef {import("./parts.js").Part} Part
 */

const KWAT = ["acting", "counting"];

/**
 * @param {Board} board
 * @param {Part} part
 */
export function examples(board, part) {
  const [{ shown }, edit] = draft(board, part, { shown: 0 });
  const { table, faces, story } = part.turns[shown];
  const names = part.turns.map((_, n) => [n, n ? `Roll ${n}` : "Start"]);
  return [
    h(
      "div.kw-columns.kw-lesson-play",
      null,
      h("div.kw-stack", null, kwatTable(table, shown || null), roster(table)),
      h(
        "div.kw-stack",
        null,
        segments("Example", names, shown, (n) => edit({ shown: n })),
        feltDice(board, KWAT, faces, shown || null),
        h("p.kw-lesson-story", { role: "status" }, story || "Press a roll to see what it does."),
      ),
    ),
    faceKey(board),
  ];
}

/**
 * @param {Board} board
 * @param {string[]} [looks]
 */
export function faceKey(board, looks = KWAT) {
  const rows = looks.map((look) =>
    h(
      "ul.kw-face-key",
      { "aria-label": `The ${look} die` },
      board.kit.faces[look].map((face) =>
        h("li", null, facePicture(face), h("b.kw-word", null, face.name), " ", face.gloss),
      ),
    ),
  );
  return h("div.kw-columns", null, rows);
}

/**
 * @param {Board} board
 * @param {Part} part
 */
export function trials(board, part) {
  const { looks, faces, made, tries, table, done } = part;
  const handful = tries > 20 ? 10 : 5;
  const throwId = made && !part.lastIsReal ? made : null;
  const story =
    part.story ||
    (part.landedOn ? `You rolled ${faces.join(" ")}. Counted as: ${part.landedOn}.` : "");
  const controls = [
    feltDice(board, looks, faces, throwId, part),
    h(
      "div.kw-row",
      null,
      !done && rollButton(board, part, "Roll", ["roll", 1]),
      !done && rollButton(board, part, `Roll ${handful}`, ["roll", handful], {}),
      part.lastIsReal && button("Take back", () => act(board, part, "take back"), { once: true }),
    ),
    h("p.kw-lesson-story", { role: "status" }, h("b", null, `${made} of ${tries}. `), story),
  ];
  const results = [
    piles(part),
    !done &&
      part.mayUseRealDice &&
      fold(board, "realDice", "I have real dice", () => facePicker(board, part)),
  ];
  const [first, second] = table
    ? [
        [controls, results],
        [kwatTable(table, throwId), roster(table)],
      ]
    : [controls, results];
  return h(
    "div.kw-columns.kw-lesson-play",
    null,
    h("div.kw-stack", null, first),
    h("div.kw-stack", null, second),
  );
}

/** @param {Part} part */
function piles({ piles: all, landedOn }) {
  const rows = all.map(({ name, real }) =>
    h(
      "tr",
      { class: name === landedOn && "kw-landed" },
      h("th", { scope: "row" }, name),
      h("td", null, real.length),
      h(
        "td",
        null,
        real.map((isReal) => h("i.kw-counter", { class: isReal && "kw-counter-real" })),
      ),
    ),
  );
  const real = all.flatMap((pile) => pile.real).filter(Boolean).length;
  return [
    h("table.kw-piles", { "aria-label": "Your results" }, h("tbody", null, rows)),
    real > 0 && h("p.kw-hint", null, `Squares are real dice: ${counted(real, "roll")}.`),
  ];
}

/**
 * @param {Board} board
 * @param {Part} part
 */
function facePicker(board, part) {
  const blank = part.looks.map(() => null);
  const [{ picked }, edit] = draft(board, part, { picked: blank });
  const pick = (/** @type {number} */ die, /** @type {string} */ name) => {
    const next = picked.map((face, n) => (n === die ? name : face));
    const whole = !next.includes(null);
    edit({ picked: whole ? blank : next });
    if (whole) act(board, part, ["real", ...next]);
  };
  const rows = part.looks.map((/** @type {string} */ look, /** @type {number} */ die) =>
    h(
      "div.kw-face-picker",
      { role: "group", "aria-label": `Die ${die + 1}: ${look}` },
      (part.ownFaces ?? board.kit.faces)[look].map((face) =>
        button([facePicture(face), face.name], () => pick(die, face.name), {
          "aria-pressed": picked[die] === face.name,
        }),
      ),
    ),
  );
  return [h("p.kw-hint", null, "Roll all your dice, then tap the face that each one shows."), rows];
}

/**
 * @param {Board} board
 * @param {Part} part
 */
export function longRun(board, part) {
  const { event } = part;
  const hits = event.hits.at(-1) ?? 0;
  const next = count(part.next);
  return [
    h(
      "div",
      { role: "status" },
      figures(
        [
          share("percent", hits, event.trials),
          `${event.name}: ${count(hits)} of ${count(event.trials)}`,
        ],
        [share("percent", ...event.exact), "exact chance"],
      ),
    ),
    eventChart(event, "percent"),
    !part.done && h("div.kw-row", null, mainButton(board, part, `Roll on to ${next}`, "more")),
    h("p.kw-hint", null, "At any one point, at least 95 in 100 lines like yours are in the band."),
    fold(board, "runTable", "Show as a table", () => eventTable(event, "percent")),
  ];
}
