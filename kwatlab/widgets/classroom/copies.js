// Copies of a class: as a file, and in the teacher's browser where the server may keep nothing.

import { askFirst, button, card } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { fromBase64, saveFile, uploadButton } from "../shared/files.js";
import { counted } from "../shared/numbers.js";
import { csvButton } from "./tabs.js";

/**
 * @typedef {import("../shared/board.js").Board} Board
 * @typedef {{ code: string, started: string, pupils: number, file: string }} Copy
 *   Its `file` is the copy's text, gzipped, as base64.
 */

const PREFIX = "kwatlab:class-copy:";
const COPY_EVERY_MS = 2000;
export const DELETING = { ask: "Delete", no: "Keep", yes: "Delete for ever" };

/** @param {{ code: string, started: string }} one */
function keyOf({ code, started }) {
  return `${PREFIX}${started}:${code}`;
}

/** @returns {Copy[]} The newest first. */
function keptCopies() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys
      .sort()
      .reverse()
      .map((key) => JSON.parse(localStorage[key]));
  } catch {
    return [];
  }
}

/**
 * @param {Board} board
 * @param {{ code: string, started: string }} one
 */
export function forgetCopy(board, one) {
  if (!board.kit.isHosted) return;
  try {
    localStorage.removeItem(keyOf(one));
  } catch {
    // A browser that stores nothing has nothing to forget.
  }
  board.set({ copies: keptCopies() });
}

/**
 * Renews the browser's copy of the open class for as long as the page is open.
 * @param {Board} board
 */
export async function keepCopies(board) {
  if (!board.kit.isHosted) return;
  board.set({ copies: keptCopies() });
  let copied = "";
  async function renew() {
    const edition = board.scene.storeEdition;
    if (edition !== copied && !board.lost) {
      // Not by `board.send`, whose success would clear a message that is being read.
      const { copy, error } = await board.channel.request("copy", {}, board.scene.revision);
      if (!error) copied = edition;
      if (copy?.pupils) board.set({ isCopyRefused: !store(copy) });
    }
    setTimeout(renew, COPY_EVERY_MS);
  }
  await renew();
}

/** @param {Copy} copy */
function store(copy) {
  try {
    localStorage.setItem(keyOf(copy), JSON.stringify(copy));
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {Board} board
 * @returns {Copy[]} Those that this browser keeps and this server lacks.
 */
function missing(board) {
  const here = board.scene.classes.map(keyOf);
  return (board.local.copies ?? []).filter((/** @type {Copy} */ one) => !here.includes(keyOf(one)));
}

/**
 * @param {Board} board
 * @param {Copy} copy
 */
function copyRow(board, copy) {
  const restore = button("Restore", () => board.send("restore", { file: copy.file }), {
    once: true,
  });
  const buttons = askFirst(board, keyOf(copy), DELETING, () => forgetCopy(board, copy), restore);
  const words = `This browser keeps your class of ${copy.started}`;
  return h(
    "div.kw-note",
    null,
    h("p", null, `${words}, with ${counted(copy.pupils, "pupil")}.`),
    buttons,
  );
}

/**
 * What a teacher must see without looking for it.
 * @param {Board} board
 * @param {boolean} isEmpty Whether nobody has joined, as at the start of a new launch.
 */
export function copyNotes(board, isEmpty) {
  const [latest] = missing(board);
  const refused =
    "This browser will not store a copy of the class. Before you leave, download one under Set up.";
  return [
    board.local.isCopyRefused && h("p.kw-note.kw-error", { role: "alert" }, refused),
    isEmpty && latest && board.local.tab === "Join" && copyRow(board, latest),
  ];
}

/**
 * A launch that has ended never comes back, and the next may not see this browser's copy.
 * @param {Board} board
 */
export function rescue(board) {
  if (!board.kit.isHosted) return null;
  const open = keyOf(board.scene.classes.find((/** @type {any} */ one) => one.open));
  const copy = keptCopies().find((one) => keyOf(one) === open);
  const advice = copy
    ? "download this browser’s copy now, and restore it under Set up in a new launch"
    : "start a class in a new launch";
  return [
    h("p", null, `The server is out of reach. If it has stopped, ${advice}.`),
    copy && button("Download the copy", () => saveCopy(copy)),
  ];
}

/** @param {Copy} copy */
async function saveCopy({ code, file }) {
  const packed = new Blob([fromBase64(file)]);
  const unpacked = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  const text = await new Response(unpacked).text();
  saveFile({ name: `class-${code}.json`, type: "application/json", text });
}

/** @param {Board} board */
export function copiesCard(board) {
  const why = board.kit.isHosted
    ? "Binder keeps nothing after a launch, so this browser keeps a copy while this page is open. A new launch may have another address, where only a downloaded copy can be restored."
    : "A copy carries the open class to another computer.";
  return card(
    "Results and copies",
    h("p.kw-hint", null, why),
    missing(board).map((copy) => copyRow(board, copy)),
    h(
      "div.kw-row",
      null,
      csvButton(board),
      button("Download a copy", () => board.send("download copy")),
      uploadButton(board, {
        label: "Restore from a file",
        action: "restore",
        accept: ".json",
        mostBytes: board.kit.mostCopyBytes,
        packed: true,
      }),
    ),
  );
}
