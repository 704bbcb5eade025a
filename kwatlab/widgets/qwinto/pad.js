// The Qwinto score pad.

import { widget } from "../shared/board.js";
import { button, fold, moveByArrows, textField } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { felt } from "./felt.js";
import { paperSheet, signed } from "./sheet.js";

/** @typedef {import("../shared/board.js").Board} Board */

/** @param {Board} board */
function view(board) {
  const { sheet, total, cells } = board.scene;
  const { erasing } = board.local;
  /** @param {number} cell */
  function erase(cell) {
    board.set({ erasing: false });
    if (sheet.values[cell]) board.send("erase", { cell });
  }
  const pen = {
    lit: cells,
    total,
    write: (/** @type {number} */ cell) => board.send("write", { cell }),
    tap: erasing ? erase : undefined,
  };
  return h(
    "div.kw-q-layout",
    null,
    felt(heading(board), numbers(board), h("div.kw-row.kw-q-buttons", null, buttons(board))),
    h("div.kw-q-sheets", null, paperSheet(board, sheet, { title: "Qwinto", pen })),
    h(
      "div.kw-stack",
      null,
      h(
        "div.kw-row",
        null,
        button("Take a miss back", () => markMisses(board, -1), { off: !sheet.misses, once: true }),
        !board.scene.finished && button("Start again", () => board.send("clear"), { once: true }),
      ),
      fold(
        board,
        "typing",
        "Type in a whole sheet",
        () => typingForm(board),
        Object.values(board.local.typed).some(Boolean),
      ),
    ),
  );
}

/** @param {Board} board */
function heading(board) {
  const { total, cells, finished, sheet } = board.scene;
  if (board.local.erasing) return "Tap the number to rub out";
  if (total) return cells.length ? `Tap a green cell for ${total}` : `${total} fits nowhere`;
  return finished ? `That ends the game, on ${signed(sheet.score)}` : "Which total was announced?";
}

/** @param {Board} board */
function numbers(board) {
  const keys = board.kit.numbers.map((/** @type {number} */ number) => {
    const pressed = number === board.scene.total;
    const choose = () => {
      board.local.erasing = false;
      board.send("total", { total: pressed ? null : number });
    };
    return button(number, choose, { "aria-pressed": pressed, once: true });
  });
  const props = { role: "group", "aria-label": "Total", onkeydown: moveByArrows };
  return h("div.kw-q-numbers", props, keys);
}

/** @param {Board} board */
function buttons(board) {
  const { erasing } = board.local;
  const main = { class: "kw-primary kw-q-lesser", once: true };
  function toggleEraser() {
    board.set({ erasing: !erasing });
    board.send("total", { total: null });
  }
  return [
    board.scene.finished
      ? button("Start again", () => board.send("clear"), main)
      : button(`Mark a miss (−${board.kit.missCost})`, () => markMisses(board, 1), main),
    button("Rub out", toggleEraser, { class: "kw-q-lesser", "aria-pressed": Boolean(erasing) }),
  ];
}

/**
 * @param {Board} board
 * @param {number} more
 */
function markMisses(board, more) {
  board.send("misses", { misses: board.scene.sheet.misses + more });
}

/** @param {Board} board */
function typingForm(board) {
  const colours = Object.keys(board.kit.paints);
  const { typed } = board.local;
  const field = (/** @type {string} */ label, /** @type {string} */ name, options = {}) =>
    h(
      "div.kw-row",
      null,
      textField(
        label,
        typed[name] ?? "",
        (text) => board.set({ typed: { ...typed, [name]: text } }),
        options,
      ),
    );
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const rows = colours.map((colour) => typed[colour] ?? "");
    board.send("type in", { rows, misses: typed.misses ?? "" });
  }
  return h(
    "form.kw-stack",
    { onsubmit },
    h("p.kw-hint", null, "Nine cells to a row, with - for an empty one: 2 4 - 6 7 - 9 11 -"),
    colours.map((colour) => field(`The ${colour} row`, colour)),
    field("Misses", "misses", { inputmode: "numeric" }),
    h("button.kw-button", { type: "submit" }, "Check and add up"),
  );
}

export default widget({ label: "Qwinto score pad", view, local: () => ({ typed: {} }) });
