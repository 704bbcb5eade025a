// One dot for each pupil. A click on one picks it, so that the teacher can leave out a joker.

import { h } from "../shared/dom.js";

const FEW_LABELS = 13;
const MOST_LABELS = 21;
const ACROSS = [1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 26];

/**
 * @typedef {import("../shared/board.js").Board} Board
 * @typedef {{ at: number, text: string, isExact: boolean }} Mark
 * @typedef {object} Row
 * @property {string} [name]
 * @property {number[][]} [stacks] The pupils in each column.
 * @property {number[]} [heights] Counts too large for dots, which are drawn as bars.
 * @property {Mark[]} [marks]
 * @property {string[]} [notes] What it means to be in each column.
 * @property {number} [wrong] The column that is a mistake.
 * @typedef {object} Plot
 * @property {string} caption
 * @property {(string | number)[]} columns
 * @property {Row[]} rows
 * @property {boolean} [isWorded] Whether the columns are choices, and not a scale.
 * @property {number[]} [right] Columns to mark as the answer.
 * @property {number[]} [real] Pupils who used real dice.
 * @property {number[]} [partial] Pupils who are still rolling.
 */

/**
 * @param {Board} board
 * @param {Plot} plot
 * @param {boolean} [isMarked] Whether the rows' marks are drawn.
 */
export function dotPlot(board, plot, isMarked = true) {
  const { caption, columns, rows, isWorded, right = [] } = plot;
  const [real, partial] = [new Set(plot.real), new Set(plot.partial)];
  const tallest = Math.max(1, ...rows.flatMap(({ stacks = [] }) => stacks.map((s) => s.length)));
  const dot = (/** @type {number} */ pupil, /** @type {number} */ at) =>
    pupilDot(board, pupil, columns[at], real.has(pupil), partial.has(pupil));
  const drawn = rows.map(({ name, stacks, heights = [], marks = [], notes, wrong }) => {
    const highest = Math.max(1, ...heights);
    const cells = columns.map((_, at) =>
      h(
        "div.kw-dots-stack",
        { class: (right.includes(at) && "kw-dots-right") || (at === wrong && "kw-dots-wrong") },
        stacks
          ? h(
              "div",
              null,
              stacks[at].map((pupil) => dot(pupil, at)),
            )
          : h("i.kw-dots-bar", { style: { height: `${(85 * heights[at]) / highest}%` } }),
        isWorded && h("b", null, notes && `${notes[at]}: `, stacks?.[at].length),
      ),
    );
    return [
      name && h("b.kw-dots-name", null, name),
      h(
        "div.kw-dots-row",
        { role: "group", "aria-label": name },
        cells,
        isMarked && marks.map(line),
      ),
    ];
  });
  const style = {
    "--columns": columns.length,
    "--rows": rows.length,
    "--size": dotSize(tallest),
  };
  const look = [isWorded && "kw-dots-worded", rows[0].name && "kw-dots-named"];
  return h(
    "div.kw-felt.kw-dots",
    { role: "group", "aria-label": caption, style, class: look },
    drawn,
    h(
      "div.kw-dots-axis",
      null,
      columns.map((_, at) => axisLabel(plot, at)),
    ),
  );
}

/**
 * The largest dot with which the tallest stack fits, however many it takes side by side.
 * @param {number} tallest
 */
function dotSize(tallest) {
  const fits = ACROSS.map(
    (n) => `min(var(--wide) / ${n}, var(--high) / ${Math.ceil(tallest / n)})`,
  );
  return `min(2.4em, max(${fits.join(", ")}))`;
}

/**
 * @param {Plot} plot
 * @param {number} at
 */
function axisLabel({ columns, isWorded, right = [] }, at) {
  const isAnswer = right.includes(at);
  const isMinor = !isWorded && !isAnswer && at % 5 > 0;
  const isCrowded = columns.length > (typeof columns[0] === "string" ? FEW_LABELS : MOST_LABELS);
  return h(
    "span",
    { class: isMinor && columns.length > FEW_LABELS && "kw-dots-minor" },
    !(isMinor && isCrowded) && columns[at],
    isAnswer && h("b", { role: "img", "aria-label": "the answer" }, "✓"),
  );
}

/** @param {Mark} mark */
function line({ at, text, isExact }) {
  const props = { class: isExact && "kw-dots-exact", style: { "--at": at } };
  return h("div.kw-dots-mark", props, h("b", null, text));
}

/**
 * @param {Board} board
 * @param {number} pupil
 * @param {string | number} value
 * @param {boolean} real
 * @param {boolean} partial
 */
function pupilDot(board, pupil, value, real, partial) {
  const words = [value, real && "real dice", partial && "still rolling"];
  const picked = board.local.picked === pupil;
  // Too small and too many for Tab or a thumb: the table of pupils does the same job.
  return h("i.kw-dot", {
    role: "img",
    "aria-label": `A pupil: ${words.filter((word) => word !== false).join(", ")}`,
    class: [real && "kw-dot-real", partial && "kw-dot-partial", picked && "kw-dot-picked"],
    onclick: () => board.set({ picked: picked ? null : pupil }),
  });
}
