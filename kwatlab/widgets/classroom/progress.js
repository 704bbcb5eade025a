// Who needs help: the pupil-by-step grid and the class's mistakes, in a class or in a pool.

import { askFirst, button, card, fold } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { counted } from "../shared/numbers.js";

/**
 * @typedef {import("../shared/board.js").Board} Board
 * @typedef {import("../shared/dom.js").Child} Child
 * @typedef {{ id: number, label: string, marks: string, step?: number, leftOut?: boolean,
 *   unlikely?: string, stuck?: { step: number, prompt: string, tried: string[] },
 *   attempt?: number, versions?: { counting: string, others: { key: number, text: string }[] } }} Pupil
 * @typedef {{ step: number, prompt: string, answered: number, firstTime: number,
 *   mistake?: { answer: string, feedback: string, pupils: number } }} Question
 * @typedef {(pupil: Pupil) => Child} Actions The buttons for what may be done about a pupil.
 */

/** By the letters of `Mark` in marks.py. Each has a shape of its own, as well as a colour. */
const MARKS = new Map([
  ["r", ["★", "Right first time"]],
  ["d", ["✓", "Done"]],
  ["c", ["↻", "Right after a mistake"]],
  ["h", ["?", "Was shown the answer"]],
  ["x", ["!", "Stuck"]],
  ["s", ["…", "Started"]],
  ["-", ["", "Not started"]],
]);
const MOST_NAMED = 15;
const MOST_FLAGGED = 3;

/**
 * @param {Board} board
 * @param {Actions} actions
 * @param {Child} below Goes under the grid.
 */
export function progress(board, actions, below) {
  /** @type {{ pupils: Pupil[], questions: Question[] }} */
  const { pupils, questions } = board.scene.progress;
  const counting = pupils.filter((one) => !one.leftOut);
  return h(
    "div.kw-progress-view",
    null,
    h(
      "div.kw-stack",
      null,
      pupils.length > 0 && board.scene.progress.steps.length > 0 && stuckPupils(board, counting),
      flagged(counting, actions),
      questions.length > 0 && mistakes(board, questions),
    ),
    h("div.kw-stack.kw-progress-main", null, grid(board, actions), below),
  );
}

/**
 * @param {Board} board
 * @param {Pupil[]} pupils
 */
function stuckPupils({ scene, kit }, pupils) {
  const idle = new Set(scene.idle);
  const stuck = pupils.filter((one) => one.stuck || idle.has(one.id));
  if (!stuck.length) return card("Nobody is stuck");
  const noMove = `No move for ${kit.idleMinutes} minutes or more.`;
  const where = (/** @type {Pupil} */ one) =>
    asked(one.stuck ?? { step: one.step ?? 0, prompt: noMove });
  const groups = [...new Set(stuck.map(where))].sort().map((question) => {
    const here = stuck.filter((one) => where(one) === question);
    const names = here.slice(0, MOST_NAMED).map((one) => h("li", null, h("b", null, name(one))));
    const list = h("ul.kw-tried", null, names);
    return h("div.kw-need", null, h("p.kw-hint", null, question), list, more(here, MOST_NAMED));
  });
  return card(`${stuck.length} stuck`, groups);
}

/**
 * @param {Pupil[]} pupils
 * @param {Actions} actions
 */
function flagged(pupils, actions) {
  const wild = pupils.filter((one) => one.unlikely);
  const shown = wild.slice(0, MOST_FLAGGED).map((one) => {
    const buttons = h("div.kw-row", null, actions(one));
    const words = h("p", null, one.unlikely);
    return h("div.kw-need", { key: one.id }, h("h3", null, name(one)), words, buttons);
  });
  const title = counted(wild.length, "wildly unlikely result");
  return wild.length > 0 && card(title, shown, more(wild, MOST_FLAGGED));
}

/**
 * @param {Pupil[]} pupils
 * @param {number} listed
 */
function more({ length }, listed) {
  return length > listed && h("p", null, `The grid has ${length - listed} more.`);
}

/** @param {{ step: number, prompt: string }} question */
function asked({ step, prompt }) {
  return `Step ${step + 1}: ${prompt}`;
}

/** @param {Pupil} pupil */
function name({ label }) {
  return h("bdi", null, label);
}

/** @param {Pupil} pupil */
function trouble({ stuck }) {
  if (!stuck) return null;
  const tried = stuck.tried.map((answer) => h("li", null, answer));
  return [
    h("p.kw-hint", null, asked(stuck)),
    h("ul.kw-tried", { "aria-label": "Wrong answers" }, tried),
  ];
}

/**
 * @param {Board} board
 * @param {Actions} actions
 */
function grid(board, actions) {
  /** @type {{ steps: string[], pupils: Pupil[] }} */
  const { steps, pupils } = board.scene.progress;
  if (!pupils.length) return card("No pupils yet");
  const away = new Set(board.scene.away);
  const heads = steps.map((title, n) =>
    h("th", { scope: "col", title, "aria-label": `Step ${n + 1}: ${title}` }, n + 1),
  );
  const rows = pupils.map((pupil) => {
    const isOpen = board.local.opened === pupil.id;
    const tags = [away.has(pupil.id) && "away", pupil.leftOut && "left out"];
    const label = [
      name(pupil),
      h(
        "small",
        null,
        [
          board.scene.standings?.[pupil.id],
          ...tags,
          pupil.attempt && `attempt ${pupil.attempt}`,
          pupil.unlikely && "⚠ unlikely",
        ]
          .filter(Boolean)
          .join(", "),
      ),
    ];
    const toggle = () => board.set({ opened: isOpen ? null : pupil.id });
    const cells = [...pupil.marks].map((mark, n) => cell(mark, n === pupil.step));
    const head = h("th", { scope: "row" }, button(label, toggle, { "aria-expanded": isOpen }));
    return h(
      "tbody",
      { key: pupil.id, class: tags.some(Boolean) && "kw-faint" },
      h("tr", null, head, cells),
      isOpen && h("tr", null, h("td", { colspan: steps.length + 1 }, details(pupil, actions))),
    );
  });
  const head = h("thead", null, h("tr", null, h("th", { scope: "col" }, "Pupil"), heads));
  return h(
    "div.kw-card.kw-stack",
    null,
    steps.length > 0 && legend(pupils.some((one) => one.step !== undefined)),
    h("table.kw-progress-grid", { "aria-label": "Each pupil’s steps" }, head, rows),
    steps.length > 0 &&
      h("p.kw-hint", null, steps.map((title, n) => `${n + 1}.\u00a0${title}`).join(" · ")),
  );
}

/**
 * @param {string} mark
 * @param {boolean} isThere
 */
function cell(mark, isThere) {
  const [sign, meaning] = MARKS.get(mark) ?? ["", "Nothing to do"];
  const words = meaning + (isThere ? ", on this step now" : "");
  const props = { "data-mark": mark, "aria-label": words, title: words };
  return h("td.kw-mark", { ...props, class: isThere && "kw-there" }, sign);
}

/** @param {boolean} isLive */
function legend(isLive) {
  const keys = [...MARKS].map(([mark, [sign, meaning]]) =>
    h("li", null, h("i.kw-mark", { "data-mark": mark }, sign), meaning),
  );
  const there = isLive && h("li", null, h("i.kw-mark.kw-there"), "There now");
  return h("ul.kw-progress-key", { "aria-hidden": true }, keys, there);
}

/**
 * @param {Pupil} pupil
 * @param {Actions} actions
 */
function details(pupil, actions) {
  return h(
    "div.kw-need",
    null,
    trouble(pupil),
    pupil.unlikely && h("p", null, pupil.unlikely),
    h("div.kw-row", null, actions(pupil), h("span.kw-hint", null, `Pupil ${pupil.id}`)),
  );
}

/**
 * @param {Board} board
 * @param {Question[]} questions
 */
function mistakes(board, questions) {
  const shown = questions.map(({ answered, firstTime, mistake, ...question }) =>
    h(
      "div.kw-need",
      null,
      h("p.kw-hint", null, asked(question)),
      h("b", null, `${firstTime} of ${answered} right first time`),
      mistake && [
        h("ul.kw-tried", null, h("li", null, `${mistake.pupils} began with: ${mistake.answer}`)),
        h("p", null, h("i", null, "They were told: "), mistake.feedback),
      ],
    ),
  );
  const misled = questions.map(({ mistake }) => mistake?.pupils ?? 0);
  const worst = misled.lastIndexOf(Math.max(...misled));
  const others = shown.filter((_, place) => place !== worst);
  return card(
    "The commonest wrong answer",
    shown[worst],
    others.length > 0 && fold(board, "otherQuestions", "The other questions", () => others),
  );
}

/**
 * @param {Board} board
 * @param {object} [args] For the action that erases.
 */
export function records(board, args) {
  const labels = { ask: "Erase names", no: "Keep names", yes: "Erase for ever" };
  const erase = async () =>
    // The receipts for codes and files have names in them too.
    (await board.send("erase names", args)).error || board.set({ receipts: [] });
  return h(
    "div.kw-row",
    null,
    button("Download the markbook", () => board.send("markbook"), { once: true }),
    askFirst(board, "names", labels, erase),
  );
}
