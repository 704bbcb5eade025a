// All that kwatlab keeps in this browser: saved as one file, restored from it, and erased.

import { saveFile } from "./files.js";
import { counted } from "./numbers.js";
import {
  allPieces,
  isPiece,
  MOST_PIECES,
  newId,
  OURS,
  parsePiece,
  pieceText,
  unlessBlocked,
} from "./shelf.js";

const BACKUP = { format: "kwatlab-backup", version: 1 };
const PROGRESS = `${OURS}awatese:progress`;
const MOST_BYTES = 30e6;
const NOT_A_BACKUP = "This is not a whole backup. Choose a file that kwatlab saved as one.";
const NO_ROOM = `Nothing was restored, because it does not fit. The limit is ${MOST_PIECES} pieces, in the space that this browser allows. Delete some earlier work and try again.`;

/** @typedef {import("./board.js").Board} Board */

/** @param {Storage} storage */
function ourKeys(storage) {
  return Object.keys(storage).filter((key) => key.startsWith(OURS));
}

/** The browser tells other tabs of a change, but not the widgets of this page. */
export function tellThisPage() {
  dispatchEvent(new StorageEvent("storage"));
}

/** @param {Board} board */
export function backUp(board) {
  const keys = unlessBlocked(() => ourKeys(localStorage), []);
  if (keys.length === 0) return board.tell({ notice: "Nothing is stored in this browser yet." });
  const stored = Object.fromEntries(keys.map((key) => [key, localStorage.getItem(key)]));
  const name = `kwatlab-backup-${new Date().toISOString().slice(0, 10)}.json`;
  saveFile({ name, type: "application/json", text: JSON.stringify({ ...BACKUP, stored }) });
}

export function eraseDevice() {
  unlessBlocked(() => {
    for (const storage of [localStorage, sessionStorage]) {
      for (const key of ourKeys(storage)) storage.removeItem(key);
    }
  }, undefined);
  tellThisPage();
}

/**
 * Adds a backup to what is here, whole or not at all. A single downloaded piece is opened instead.
 * @param {Board} board
 * @param {File} file
 */
export async function restore(board, file) {
  if (file.size > MOST_BYTES) {
    const limit = `the limit is ${MOST_BYTES / 1e6} MB`;
    return board.tell({ error: `This file is too large: ${limit}. Check that it is a backup.` });
  }
  const text = await file.text().catch(() => "");
  const { format, version, stored } = unlessBlocked(() => JSON.parse(text), null) ?? {};
  if (format && format !== BACKUP.format) {
    if (!board.journal) return board.tell({ error: NOT_A_BACKUP });
    return board.send("reopen", { stored: text, piece: {} });
  }
  if (version > BACKUP.version) {
    return board.tell({ error: "This backup comes from a newer kwatlab. Update this one first." });
  }
  const entries = Object.entries(stored ?? {});
  const isOurs = entries.every(([key, value]) => key.startsWith(OURS) && typeof value === "string");
  const writes = format && stored && isOurs && unlessBlocked(() => additions(entries), null);
  if (!writes) return board.tell({ error: NOT_A_BACKUP });
  if (!unlessBlocked(() => writeAll(writes), false)) return board.tell({ error: NO_ROOM });
  if (!writes.size) return board.tell({ notice: "Everything in this backup is here already." });
  tellThisPage();
  const pieces = counted([...writes.keys()].filter(isPiece).length, "piece");
  board.tell({ notice: `Restored ${pieces}${writes.has(PROGRESS) ? " and word progress" : ""}.` });
}

/**
 * What to write so that nothing here, and nothing in the backup, is lost.
 * @param {[string, string][]} entries
 */
function additions(entries) {
  /** @type {Map<string, string>} */
  const writes = new Map();
  const pieces = allPieces();
  for (const [key, text] of entries) {
    const here = unlessBlocked(() => localStorage.getItem(key), null);
    if (here === text) continue;
    if (here === null) writes.set(key, text);
    else if (key === PROGRESS) {
      const joined = joinedProgress(here, text);
      if (joined !== joinedProgress(here, here)) writes.set(key, joined);
    } else if (isPiece(key)) {
      const [theirs, id] = [parsePiece(key, text), newId()];
      if (!pieces.some(({ work }) => work === theirs.work)) writes.set(id, pieceText(theirs));
    }
  }
  return writes;
}

/**
 * @param {string} here
 * @param {string} restored
 */
function joinedProgress(here, restored) {
  const [ours, theirs] = [JSON.parse(here), JSON.parse(restored)];
  const answers = new Map([...ours.answers, ...theirs.answers].map((one) => [String(one), one]));
  return JSON.stringify({ ...ours, answers: [...answers.values()] });
}

/**
 * @param {Map<string, string>} writes
 * @returns {boolean} False, with nothing changed, if they do not all fit.
 */
function writeAll(writes) {
  const keys = new Set([...Object.keys(localStorage), ...writes.keys()]);
  if ([...keys].filter(isPiece).length > MOST_PIECES) return false;
  const before = [...writes.keys()].map((key) => ({ key, text: localStorage.getItem(key) }));
  try {
    for (const [key, text] of writes) localStorage.setItem(key, text);
    return true;
  } catch {
    for (const { key } of before) localStorage.removeItem(key);
    for (const { key, text } of before) if (text !== null) localStorage.setItem(key, text);
    return false;
  }
}
