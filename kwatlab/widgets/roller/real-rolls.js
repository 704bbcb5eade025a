// Adding the rolls of real dice: typed, pasted or from a file.

import { button } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { uploadButton } from "../shared/files.js";
import { readingReport } from "./readings.js";

/** @typedef {import("../shared/board.js").Board} Board */

// Keeps the message within what Jupyter will carry.
const MOST_PASTED = 3e6;

/** @param {Board} board */
export function realRolls(board) {
  const { kind, example } = board.scene.dice;
  async function add() {
    const text = board.local.typed;
    if (text.length > MOST_PASTED) {
      board.tell({ error: "That is too much to paste. Save it as a file, and open that." });
      return;
    }
    const reply = await board.send("add rolls", { text });
    if (reply.notice) clear(text);
    else if (!reply.error) board.set({ asked: text });
  }
  async function pick(/** @type {string} */ key) {
    const reply = await board.send("pick reading", { key });
    if (reply.notice) clear(board.local.asked ?? "");
  }
  // What was typed stays to be mended until it is added, and so does anything typed since.
  function clear(/** @type {string} */ text) {
    const { typed } = board.local;
    board.set({ asked: "", typed: typed.startsWith(text) ? typed.slice(text.length) : typed });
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
    readingReport(board, pick),
    h(
      "p.kw-hint",
      null,
      `CSV, TSV or xlsx, up to ${board.kit.mostBytes / 1e6} MB: a list of rolls, a tally or a `,
      "form’s answers, with any headings.",
    ),
  ];
}
