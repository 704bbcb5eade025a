// Adding the rolls of real dice: typed, pasted or from a file.

import { button } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { uploadButton } from "../shared/files.js";

/** @typedef {import("../shared/board.js").Board} Board */

// Keeps the message within what Jupyter will carry.
const MOST_PASTED = 3e6;

/** @param {Board} board */
export function realRolls(board) {
  const { kind, example, columns } = board.scene.dice;
  async function add() {
    const text = board.local.typed;
    if (text.length > MOST_PASTED) {
      board.tell({ error: "That is too much to paste. Save it as a file, and open that." });
      return;
    }
    const reply = await board.send("add rolls", { text });
    // What was typed stays to be mended, and so does anything typed since.
    if (reply.notice && board.local.typed.startsWith(text)) {
      board.set({ typed: board.local.typed.slice(text.length) });
    }
  }
  const box = h("textarea", {
    rows: 3,
    value: board.local.typed,
    placeholder: example,
    spellcheck: "false",
    autocapitalize: "off",
    oninput: (/** @type {any} */ event) => board.set({ typed: event.target.value }),
  });
  return [
    h("label.kw-field", null, h("span", null, "Type your rolls, or paste from a spreadsheet"), box),
    kind === "kwat" &&
      h(
        "p.kw-hint",
        null,
        "Accents are optional, and so is the counting face after xahąx or zerą.",
      ),
    h(
      "div.kw-row.kw-menu",
      null,
      button("Add these rolls", add, { once: true }),
      uploadButton(board, {
        label: "Open a file",
        action: "add file",
        accept: ".csv,.tsv,.txt,.xlsx",
        mostBytes: board.kit.mostBytes,
        packed: true,
      }),
    ),
    h(
      "p.kw-hint",
      null,
      `CSV, TSV or xlsx, up to ${board.kit.mostBytes / 1e6} MB. Use a row for each roll, headed `,
      h("b", null, columns.join(", ")),
      "; or a tally, headed ",
      h("b", null, "face, count"),
      ".",
    ),
  ];
}
