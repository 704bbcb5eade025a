// One dot for each pupil. A click on one picks it, so that the teacher can leave out a joker.

import { h } from "../shared/dom.js";

const FEW_LABELS = 13;
const MOST_LABELS = 21;

/**
 * @typedef {import("../shared/board.js").Board} Board
 * @typedef {{ pupil: number, at: number, real?: number, partial?: boolean }} Dot
 */

/**
 * @param {Board} board
 * @param {object} plot
 * @param {string} plot.label
 * @param {(string | number)[]} plot.columns
 * @param {Dot[]} plot.dots
 * @param {number[]} [plot.right] Columns to mark as the answer.
 */
export function dotPlot(board, { label, columns, dots, right = [] }) {
  const stacks = columns.map((_, at) => dots.filter((dot) => dot.at === at));
  const worded = typeof columns[0] === "string";
  const every = columns.length > MOST_LABELS ? 5 : 1;
  const drawn = stacks.map((stack, at) =>
    h(
      "div.kw-dots-column",
      { class: right.includes(at) && "kw-dots-right" },
      h(
        "div.kw-dots-stack",
        null,
        stack.map((dot) => pupilDot(board, dot, columns[at])),
      ),
      h(
        "span",
        { class: columns.length > FEW_LABELS && at % 5 > 0 && "kw-dots-minor" },
        (worded || at % every === 0) && columns[at],
        right.includes(at) && h("b", { role: "img", "aria-label": "the answer" }, "✓"),
      ),
    ),
  );
  const style = { "--tallest": Math.max(1, ...stacks.map((stack) => stack.length)) };
  const props = { role: "group", "aria-label": label, style, class: worded && "kw-dots-worded" };
  return h("div.kw-felt.kw-dots", props, drawn);
}

/**
 * @param {Board} board
 * @param {Dot} dot
 * @param {string | number} value
 */
function pupilDot(board, { pupil, real, partial }, value) {
  const words = [`Pupil ${pupil + 1}: ${value}`, real && "real dice", partial && "still rolling"];
  const picked = board.local.picked === pupil;
  // Too small and too many for Tab or a thumb: the table of pupils does the same job.
  return h("i.kw-dot", {
    role: "img",
    "aria-label": words.filter(Boolean).join(", "),
    class: [real && "kw-dot-real", partial && "kw-dot-partial", picked && "kw-dot-picked"]
      .filter(Boolean)
      .join(" "),
    onclick: () => board.set({ picked: picked ? null : pupil }),
  });
}
