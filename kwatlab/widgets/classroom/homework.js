// Taking in codes and answer files, and saying what became of each.

import { button, card } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { asBase64, fileButton, tooLarge } from "../shared/files.js";

/**
 * @typedef {import("../shared/board.js").Board} Board
 * @typedef {{ label: string, outcome: string, text: string, pupil?: number, instead?: number,
 *   whose?: number[], line?: string }} Said What Python says of one code or file.
 * @typedef {Said & { file?: { file: string, name: string } }} Receipt
 */

/** Each outcome's sign, and its words in the summary. Those that need the teacher come first. */
const OUTCOMES = new Map([
  ["asked", ["?", "waiting for you"]],
  ["refused", ["✗", "not counted"]],
  ["replaced", ["↻", "replaced"]],
  ["set aside", ["↩", "kept as earlier work"]],
  ["repeated", ["=", "counted already"]],
  ["counted", ["✓", "counted"]],
]);
const NEW_PUPIL = 0;

/**
 * @param {Board} board
 * @param {import("../shared/dom.js").Props} [props] For its button.
 */
export function handInForm(board, props) {
  const { codes = "" } = board.local;
  async function add() {
    const { receipts } = await board.send("add codes", { text: codes });
    if (!receipts) return;
    // What was not counted stays in the box, with its name, to be mended.
    const left = receipts.filter(isOpen).map((/** @type {Said} */ one) => one.line);
    const files = shown(board).filter((one) => isOpen(one) && !one.line);
    board.set({ codes: left.join("\n") });
    show(board, [...files, ...receipts]);
  }
  const oninput = (/** @type {any} */ event) => board.set({ codes: event.target.value });
  return card(
    "Result codes and answer files",
    h(
      "label.kw-field.kw-codes",
      null,
      h("span", null, "Codes, one on each line"),
      h("textarea", { rows: 4, value: codes, oninput, spellcheck: "false" }),
    ),
    h(
      "div.kw-row",
      null,
      button("Add codes", add, { once: true, ...props }),
      fileButton("Add answer files", { accept: ".json", multiple: true }, (files) =>
        addFiles(board, files),
      ),
    ),
    h(
      "p.kw-hint",
      null,
      "A name may stand beside each code. A pupil counts once, with their latest work. ",
      "For marks, collect files: a code holds only the predictions and the first experiment.",
    ),
    h("div.kw-receipts", { role: "status" }, receiptList(board)),
  );
}

/** @param {Said} receipt */
function isOpen({ outcome }) {
  return outcome === "asked" || outcome === "refused";
}

/** Receipts speak of one round's pupils. @param {Board} board */
function roundOf({ scene }) {
  return JSON.stringify([scene.door?.code, scene.round, scene.plan]);
}

/**
 * @param {Board} board
 * @returns {Receipt[]}
 */
function shown(board) {
  return (board.local.receiptsOf === roundOf(board) && board.local.receipts) || [];
}

/**
 * @param {Board} board
 * @param {Receipt[]} receipts
 */
function show(board, receipts) {
  board.set({ receipts, receiptsOf: roundOf(board) });
}

/**
 * One at a time and oldest first, since of two files that are equally far on, the last counts.
 * @param {Board} board
 * @param {File[]} files
 */
async function addFiles(board, files) {
  const labels = files.map(({ name }) => name);
  show(
    board,
    shown(board).filter((one) => isOpen(one) && !labels.includes(one.label)),
  );
  for (const file of files.sort((a, b) => a.lastModified - b.lastModified)) {
    const receipt = await addFile(board, file);
    show(board, [...shown(board), receipt]);
  }
}

/**
 * Every failure is a receipt, because the next file's success would clear a message.
 * @param {Board} board
 * @param {File} chosen
 * @returns {Promise<Receipt>}
 */
async function addFile(board, chosen) {
  const refused = (/** @type {string} */ text) => ({
    label: chosen.name,
    outcome: "refused",
    text,
  });
  if (chosen.size > board.kit.mostBytes) return refused(tooLarge("It", board.kit.mostBytes));
  const content = await asBase64(chosen).catch(() => null);
  if (content === null) return refused("It could not be read. Choose it again.");
  const file = { file: content, name: chosen.name };
  const { receipts, error } = await board.send("add file", file);
  return receipts ? { ...receipts[0], file } : refused(error ?? "It did not arrive. Add it again.");
}

/** @param {Board} board */
function receiptList(board) {
  const groups = [...OUTCOMES].map(([outcome, [sign, words]]) => {
    return { sign, words, receipts: shown(board).filter((one) => one.outcome === outcome) };
  });
  const summary = groups
    .filter(({ receipts }) => receipts.length)
    .map(({ words, receipts }) => `${receipts.length} ${words}`)
    .reverse();
  if (!summary.length) return null;
  const clear = button("Clear this list", () => show(board, []), { class: "kw-quiet" });
  return [
    h("div.kw-row", null, h("b", null, `${summary.join(", ")}.`), clear),
    groups.map(({ sign, receipts }) =>
      receipts.map((one) => (one.outcome === "counted" ? null : receiptLine(board, sign, one))),
    ),
  ];
}

/**
 * @param {Board} board
 * @param {string} sign
 * @param {Receipt} receipt
 */
function receiptLine(board, sign, receipt) {
  const { label, outcome, text, pupil, instead, whose = [], line, file } = receipt;
  /** @param {Partial<Said>} said */
  function amend(said) {
    const amended = { label, outcome, text, line, file, ...said };
    show(
      board,
      shown(board).map((one) => (one === receipt ? amended : one)),
    );
  }
  /** @param {number} id */
  async function answer(id) {
    const { receipts } = await (file
      ? board.send("add file", { ...file, whose: id })
      : board.send("add codes", { text: line, whose: id }));
    if (!receipts) return;
    /** @type {string[]} */
    const lines = (board.local.codes ?? "").split("\n");
    if (!isOpen(receipts[0])) board.set({ codes: lines.filter((one) => one !== line).join("\n") });
    amend(receipts[0]);
  }
  async function swap() {
    const { said } = await board.send("count instead", { pupil, version: instead });
    if (said) amend({ outcome: outcome === "replaced" ? "set aside" : "replaced", ...said });
  }
  const buttons = [
    instead !== undefined &&
      button(outcome === "replaced" ? "Keep the earlier" : "Count this one", swap, { once: true }),
    ...whose.map((id) =>
      button(id === NEW_PUPIL ? "It is another pupil’s" : `It is pupil ${id}’s`, () => answer(id), {
        once: true,
      }),
    ),
  ].filter(Boolean);
  return h(
    "div.kw-receipt",
    { "data-outcome": outcome },
    h("i", { "aria-hidden": true }, sign),
    h("p", null, h("b", null, "“", h("bdi", null, label), "”"), " ", text),
    buttons.length > 0 && h("div.kw-row", null, buttons),
  );
}

/**
 * For a pupil in the grid: what counts, and a button for each other thing that they handed in.
 * @param {Board} board
 * @param {Pick<import("./progress.js").Pupil, "id" | "versions">} pupil
 * @param {object} [args] For the action.
 */
export function otherVersions(board, { id, versions }, args) {
  const { counting, others } = versions ?? {};
  const choose = (/** @type {number} */ version) => () =>
    board.send("count instead", { ...args, pupil: id, version });
  return (
    others && [
      h("p.kw-versions", null, `What counts is ${counting}.`),
      others.map(({ key, text }) => button(`Count ${text} instead`, choose(key), { once: true })),
    ]
  );
}
