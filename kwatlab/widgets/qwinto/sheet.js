// The paper sheet: three rows of cells, the misses and the score in its parts.

import { moveByArrows } from "../shared/controls.js";
import { h } from "../shared/dom.js";

/**
 * @typedef {import("../shared/board.js").Board} Board
 * @typedef {import("../shared/dom.js").Child} Child
 * @typedef {{ name: string, row: string, column: number, pentagon: boolean }} Cell
 * @typedef {{ values: (number | null)[], dead: number[], misses: number, rows: number[],
 *   bonuses: number[], penalty: number, score: number }} Sheet
 * @typedef {object} Pen What makes a sheet answer to taps.
 * @property {number[]} lit The cells where `total` may go.
 * @property {number | undefined} total
 * @property {((cell: number) => unknown) | null} write Null while the lit cells are a preview.
 * @property {(cell: number) => unknown} [tap] For other cells, in place of an explanation.
 */

const PLAY_FIRST = "This total would fit here. Press Play first, then write it.";

/**
 * A number with a true minus sign.
 * @param {number | string} number
 */
export function signed(number) {
  return String(number).replace("-", "−");
}

/**
 * The style that paints a thing in one of the game's colours, or in grey.
 * @param {Board} board
 * @param {string} colour
 */
export function painted(board, colour) {
  const paint = board.kit.paints[colour] ?? "var(--kw-slate)";
  return {
    "--kw-paint": paint,
    "--kw-on-paint": colour === "yellow" ? "var(--kw-on-paper)" : "var(--kw-paper)",
  };
}

/**
 * A colour as a chip with its initial, and its name for screen readers.
 * @param {Board} board
 * @param {string} colour
 */
export function chip(board, colour) {
  const props = { role: "img", "aria-label": colour, style: painted(board, colour) };
  return h("span.kw-q-chip", props, colour[0].toUpperCase());
}

/**
 * The coach's advice on a move, while a hint is shown.
 * @param {Board} board
 * @param {string} move
 * @returns {import("./advice.js").Advice | undefined}
 */
function adviceOn(board, move) {
  return board.scene.hint?.find((advice) => advice.move === move);
}

/**
 * A choice's worth, to lay over it.
 * @param {import("./advice.js").Advice | undefined} advice
 */
export function note(advice) {
  if (!advice) return null;
  const props = { "aria-hidden": true, "data-best": advice.best, "data-exact": advice.exact };
  return h("span.kw-q-note", props, signed(advice.worth));
}

/**
 * @param {Board} board
 * @param {string} move
 */
export function noteOn(board, move) {
  return note(adviceOn(board, move));
}

/**
 * The rows of the printed sheet, with `draw` giving what stands in each cell's place.
 * @param {Board} board
 * @param {(cell: Cell, number: number, props: object) => Child} draw
 * @param {import("../shared/dom.js").Props} props
 */
export function rowsOf(board, draw, props) {
  /** @type {Cell[]} */
  const cells = board.kit.cells;
  const rows = Object.keys(board.kit.paints).map((colour) => {
    const own = cells.filter((cell) => cell.row === colour);
    const first = own[0].column;
    const gap = own.findIndex((cell, index) => cell.column !== first + index);
    const drawn = own.map((cell) =>
      draw(cell, cells.indexOf(cell), { "data-pentagon": cell.pentagon }),
    );
    drawn.splice(gap, 0, h("b.kw-q-gap", { "aria-hidden": true }, colour[0].toUpperCase()));
    return h("div.kw-q-row", { style: { ...painted(board, colour), "--kw-first": first } }, drawn);
  });
  return h("div.kw-q-rows", props, rows);
}

/**
 * @param {Board} board
 * @param {Sheet} sheet
 * @param {{ title: Child, fresh?: number | null, pen?: Pen }} options
 */
export function paperSheet(board, sheet, { title, fresh, pen }) {
  const { why } = board.local;
  const told = pen && why?.scene === board.scenes ? why : null;
  /** @type {Parameters<typeof rowsOf>[1]} */
  function draw(cell, number, shape) {
    const [value, lit] = [sheet.values[number], pen?.lit.includes(number)];
    const dead = sheet.dead.includes(number);
    const looks = { lit, dead, fresh: number === fresh, blocker: number === told?.blocker };
    const state = lit ? `${pen.total} fits` : (value ?? (dead ? "can never be filled" : "empty"));
    const props = {
      ...shape,
      "data-look": Object.keys(looks).findLast((look) => looks[look]),
      "aria-label": `${cell.name}${cell.pentagon ? ", pentagon" : ""}: ${state}`,
    };
    const face = h("span", null, lit ? pen.total : value);
    if (!pen) return h("div.kw-q-cell", { ...props, role: "img" }, face);
    const onclick = (/** @type {MouseEvent} */ event) => {
      // The second click of a double click would ask about the cell that the first has filled.
      if (event.detail === 2) return;
      if (lit && !pen.write) return explain(board, { reason: PLAY_FIRST });
      (lit ? pen.write : (pen.tap ?? ((n) => askWhy(board, n))))(number);
    };
    const tabindex = lit || (number === 0 && !pen.lit.length) ? 0 : -1;
    const button = { ...props, type: "button", tabindex, onclick };
    return h("button.kw-q-cell", button, face, lit && noteOn(board, cell.name));
  }
  return h(
    "section.kw-q-paper",
    { class: pen && "kw-q-own" },
    h("div.kw-q-head", null, h("h2", null, title), missBoxes(board, sheet.misses)),
    rowsOf(board, draw, { onkeydown: pen && moveByArrows }),
    scoreLine(board, sheet),
    pen && h("p.kw-q-why", { role: "status" }, told?.reason),
  );
}

/**
 * @param {Board} board
 * @param {number} cell
 */
async function askWhy(board, cell) {
  explain(board, (await board.send("why", { cell })).why);
}

/**
 * Says something under the sheet, until the next scene.
 * @param {Board} board
 * @param {{ reason: string, blocker?: number } | undefined} why
 */
function explain(board, why) {
  board.set({ why: why && { ...why, scene: board.scenes } });
}

/**
 * @param {Board} board
 * @param {number} misses
 */
function missBoxes(board, misses) {
  const { mostMisses } = board.kit;
  return h(
    "div.kw-q-misses",
    { role: "img", "aria-label": `${misses} of ${mostMisses} misses` },
    h("small", null, "Misses"),
    Array.from({ length: mostMisses }, (_, box) => h("span", null, box < misses && "✗")),
  );
}

/**
 * @param {Board} board
 * @param {Sheet} sheet
 */
function scoreLine(board, { rows, bonuses, penalty, score }) {
  const colours = Object.keys(board.kit.paints);
  const label = [
    ...rows.map((points, row) => `${colours[row]} row ${points}`),
    `pentagons ${bonuses.join(" + ")}`,
    `misses cost ${penalty}`,
    `score ${score}`,
  ].join(", ");
  return h(
    "div.kw-q-score",
    { role: "img", "aria-label": label },
    rows.map((points, row) => h("span.kw-q-part", { style: painted(board, colours[row]) }, points)),
    "+",
    bonuses.map((points) => h("div.kw-q-cell", { "data-pentagon": true }, points || "")),
    "−",
    h("span.kw-q-part", null, penalty),
    "=",
    h("b.kw-q-total", null, signed(score)),
  );
}
