// Real rolls, weights, and what can be done with the whole experiment.

import { button, fold, shareButton, textField } from "../shared/controls.js";
import { facePicture } from "../shared/dice.js";
import { h } from "../shared/dom.js";
import { uploadButton } from "../shared/files.js";
import { capitalised, count } from "../shared/numbers.js";

/** @typedef {import("../shared/board.js").Board} Board */

// Keeps the message within what Jupyter will carry.
const MOST_PASTED = 3e6;

/** @param {Board} board */
export function toolsCard(board) {
  const { rolls, dice } = board.scene;
  return h(
    "div.kw-card.kw-roller-tools",
    null,
    fold(board, "typing", "Add real rolls", () => realRolls(board)),
    fold(board, "weighing", "Weight the dice", () => weights(board)),
    h(
      "div.kw-row.kw-menu",
      null,
      button("Start again", () => board.send("reset"), {
        off: !rolls && !dice.underWay,
        once: true,
      }),
      button("Download CSV", () => board.send("download"), { off: !rolls, once: true }),
      shareButton(board),
    ),
    h("p.kw-hint", null, `An experiment holds up to ${count(board.kit.mostRolls)} rolls.`),
  );
}

/** @param {Board} board */
function realRolls(board) {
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

/** @param {Board} board */
function weights(board) {
  const { key, each } = board.scene.dice;
  const inForce = each.map((one) => one.weights.map(String));
  // A draft belongs to the dice that it was typed for.
  const basis = JSON.stringify([key, inForce]);
  const typed = board.local.draft?.basis === basis ? board.local.draft.typed : inForce;
  async function apply(/** @type {string[][]} */ chosen) {
    const { error } = await board.send("weigh", { weights: chosen });
    if (!error) board.set({ draft: null });
  }
  const rows = each.map(({ title, look }, place) => {
    const fields = board.kit.faces[look].map((face, side) => {
      const edit = (/** @type {string} */ text) =>
        board.set({ draft: { basis, typed: typed.with(place, typed[place].with(side, text)) } });
      const field = textField(`Weight of ${face.name}`, typed[place][side], edit, {
        unseenLabel: true,
        inputmode: "numeric",
        onEnter: () => apply(typed),
      });
      return h("div", null, facePicture(face), field);
    });
    const name = capitalised(title);
    return h(
      "div.kw-weights",
      { role: "group", "aria-label": name },
      h("span.kw-word", null, name),
      fields,
    );
  });
  return [
    h(
      "p.kw-hint",
      null,
      "A face of weight 2 comes up twice as often as one of weight 1. ",
      `Use 0 to ${count(board.kit.mostWeight)}. New weights start a new experiment.`,
    ),
    rows,
    h(
      "div.kw-row.kw-menu",
      null,
      button("Use these weights", () => apply(typed)),
      button("Make fair", () => apply(typed.map((faces) => faces.map(() => "1")))),
    ),
  ];
}
