// The 6×6 grid: what each throw would do right now.

import { button, card, moveByArrows } from "../shared/controls.js";
import { facePicture } from "../shared/dice.js";
import { h } from "../shared/dom.js";
import { move } from "../stepper/timeline.js";
import { faceGloss } from "./gloss.js";
import { signed } from "./table.js";

/**
 * @typedef {import("../shared/board.js").Board} Board
 * @typedef {{ roll: string, change: number, fate: string | null, story: string, ways: number }} Cell
 */

const FATES = { out: "out", ousts: "✕", revives: "↺" };

/** @param {Board} board */
export function outcomeGrid(board) {
  const { grid, table } = board.scene;
  const { acting, counting } = board.kit.dice;
  const title = "What each roll would do";
  if (!grid) return card(title, h("p", null, "The game is over. Step back to see a turn’s odds."));
  /** @type {Cell | undefined} */
  const picked = grid.rows.flat().find(({ roll }) => roll === board.local.picked);
  const glossed = (/** @type {any} */ face, /** @type {"row" | "col"} */ scope) =>
    gridHeading(face, scope, faceGloss(board, face, false));
  const rows = acting.map((face, row) => {
    const line = grid.rows[row];
    // Where the counting die does not matter, its six throws still each get a square.
    const squares = counting.map((other, column) =>
      square(board, line[column % line.length], `${face.name} ${other.name}`, row + column === 0),
    );
    return h("tr", null, glossed(face, "row"), squares);
  });
  const head = h(
    "tr",
    null,
    h("td"),
    counting.map((face) => glossed(face, "col")),
  );
  return card(
    title,
    h(
      "p.kw-hint",
      null,
      "Tokens won or lost by ",
      h("bdi", null, table.names[table.seat]),
      ". ✕ puts someone else out.",
      board.scene.rules.revive && " ↺ brings someone back.",
    ),
    h(
      "table.kw-grid",
      { "aria-label": title, onkeydown: moveByArrows },
      h("thead", null, head),
      h("tbody", null, rows),
    ),
    h(
      "div.kw-row.kw-picked",
      null,
      h("p", { role: "status" }, picked ? odds(picked, grid.total) : overview(grid)),
      picked &&
        button("Force this roll", () => force(board, picked), { once: true, off: !picked.ways }),
    ),
  );
}

/**
 * @param {import("../shared/dice.js").Face} face
 * @param {"row" | "col"} scope
 * @param {import("../shared/dom.js").Child} [gloss] Shown under the word, in place of a tooltip.
 */
export function gridHeading(face, scope, gloss) {
  const under = gloss && h("div.kw-grid-gloss", null, gloss);
  return h("th", { scope, title: gloss ? null : face.gloss }, facePicture(face), face.name, under);
}

/**
 * @param {Board} board
 * @param {Cell} cell
 * @param {string} faces
 * @param {boolean} first The one square that Tab stops at; arrow keys reach the others.
 */
function square(board, { roll, change, fate, story, ways }, faces, first) {
  const pressed = roll === board.local.picked;
  const tone = !ways ? "kw-never" : change && (change > 0 ? "kw-gain" : "kw-loss");
  const text = ways ? signed(change) : "–";
  const props = {
    type: "button",
    class: [tone, ways && fate && "kw-fateful"],
    tabindex: first ? 0 : -1,
    title: story,
    "aria-label": `${faces}: ${ways ? story : "cannot come up"}`,
    "aria-pressed": pressed,
    onclick: () => board.set({ picked: pressed ? null : roll }),
  };
  return h("td", null, h("button", props, text, ways > 0 && fate && h("small", null, FATES[fate])));
}

/**
 * @param {Cell} cell
 * @param {number} total
 */
function odds({ roll, ways, story }, total) {
  return ways ? `${story} Chance: ${ways}/${total}.` : `${roll} cannot come up now.`;
}

/** @param {{ outWays: number, total: number }} grid */
function overview({ outWays, total }) {
  return `Chance that someone goes out: ${outWays}/${total}. Pick a square to read or force it.`;
}

/**
 * @param {Board} board
 * @param {Cell} cell
 */
async function force(board, { roll }) {
  if ((await move(board, roll)).error) return;
  board.set({ picked: null });
  board.root.querySelector(".kw-primary").focus({ preventScroll: true });
  board.root.querySelector(".kw-table").scrollIntoView({ block: "nearest" });
}
