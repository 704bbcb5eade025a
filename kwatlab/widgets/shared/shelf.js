// The shelf: every piece of work in this browser, each under a key of its own.
// A stored piece is its label, a line break, and then the work as its board would save it.

export const OURS = "kwatlab:";
export const MOST_PIECES = 300;
export const TROUBLES = {
  blocked: "This browser is not storing your work, so a reload will lose it.",
  full: "This browser’s storage is full, so a reload will lose your latest work. Under Earlier work, back up and then delete some.",
};

const LABELLED = '{"shelved":';
const PIECE = `${OURS}piece:`;
// The first release kept bare work, under its widget's key and the link that it was opened by.
const BARE = /^(kwatlab:[^?]+:[0-9a-f]{12})\?(.*)$/s;

/**
 * @typedef {object} Label
 * @property {string} owner The storage key of the widget that made it.
 * @property {string} title
 * @property {number} at When it was last worked on.
 * @property {string} sitting Who wrote it last.
 * @property {number} serial How far they had got.
 * @property {string[]} links The queries that resume it, its own settings first.
 * @property {boolean} [blank]
 * @property {boolean} [expendable]
 * @property {object} [place]
 * @property {Record<string, unknown>} [drafts]
 * @typedef {Label & { id: string, work: string }} Piece
 * @typedef {"full" | "blocked" | null} Trouble
 */

/** @param {string} [name] */
export function newId(name = crypto.getRandomValues(new Uint32Array(2)).join("")) {
  return PIECE + name;
}

/** @param {string} key */
export function isPiece(key) {
  return key.startsWith(PIECE) || BARE.test(key);
}

/**
 * Differs whenever the work may.
 * @param {Label} label
 */
export function stampOf({ sitting, serial }) {
  return `${sitting}:${serial}`;
}

/**
 * The kind of widget that a storage key is for, such as "kwat" or "lesson-seats".
 * @param {string} owner
 */
export function kindOf(owner) {
  return owner.slice(OURS.length, owner.lastIndexOf(":"));
}

/**
 * Whether there is nothing in it to lose.
 * @param {Label} label
 */
export function isEmpty({ blank, drafts = {} }) {
  return Boolean(blank) && Object.keys(drafts).length === 0;
}

/**
 * What `use` gives, or the fallback in a browser that refuses storage.
 * @template T
 * @param {() => T} use
 * @param {T} fallback
 */
export function unlessBlocked(use, fallback) {
  try {
    return use();
  } catch {
    return fallback;
  }
}

/**
 * @param {string} id
 * @param {string} text
 * @returns {Piece}
 */
export function parsePiece(id, text) {
  const [, owner = `${OURS}unknown:`, link = ""] = BARE.exec(id) ?? [];
  const bare = { owner, title: "", at: 0, sitting: "", serial: 0, links: [link] };
  const end = text.startsWith(LABELLED) ? text.indexOf("\n") : -1;
  const label = end < 0 ? {} : unlessBlocked(() => JSON.parse(text.slice(0, end)), {});
  return { ...bare, ...label, id, work: text.slice(end + 1) };
}

/** @param {Piece} piece */
export function pieceText({ id, work, ...label }) {
  return `${JSON.stringify({ shelved: 1, ...label })}\n${work}`;
}

/** @param {string | null} id */
export function findPiece(id) {
  const text = id && unlessBlocked(() => localStorage.getItem(id), null);
  return id && text ? parsePiece(id, text) : null;
}

/** @returns {Piece[]} The latest first. */
export function allPieces() {
  const ids = unlessBlocked(() => Object.keys(localStorage), []).filter(isPiece);
  return ids.flatMap((id) => findPiece(id) ?? []).sort((a, b) => b.at - a.at);
}

/** @param {string} id */
export function removePiece(id) {
  unlessBlocked(() => localStorage.removeItem(id), undefined);
}

/**
 * Stores a piece. Expendable ones go first, oldest first, but only if that makes room for it.
 * @param {Piece} piece
 * @returns {Trouble}
 */
export function putPiece(piece) {
  const text = pieceText(piece);
  try {
    const isNew = localStorage.getItem(piece.id) === null;
    const excess = isNew ? Object.keys(localStorage).filter(isPiece).length + 1 - MOST_PIECES : 0;
    if (excess <= 0 && fits(piece.id, text)) return null;
    return putInPlaceOfOthers(piece.id, text, excess);
  } catch {
    return "blocked";
  }
}

/**
 * @param {string} id
 * @param {string} text
 * @param {number} excess How many pieces must go, whatever their size.
 * @returns {Trouble}
 */
function putInPlaceOfOthers(id, text, excess) {
  const spare = allPieces().filter((one) => one.id !== id && (one.expendable || isEmpty(one)));
  const dropped = [];
  for (const other of spare.reverse()) {
    dropped.push(other);
    localStorage.removeItem(other.id);
    if (dropped.length >= excess && fits(id, text)) return null;
  }
  for (const other of dropped) localStorage.setItem(other.id, pieceText(other));
  return localStorage.length ? "full" : "blocked";
}

/**
 * @param {string} id
 * @param {string} text
 */
function fits(id, text) {
  try {
    localStorage.setItem(id, text);
    return true;
  } catch (error) {
    if (error instanceof DOMException && error.name === "QuotaExceededError") return false;
    throw error;
  }
}

/**
 * The first release also kept a copy for each tab, which may hold work that no other copy has.
 * @returns {Map<string, string>} The id on the shelf of each such copy, by its old key.
 */
export function shelveTabCopies() {
  const shelved = new Map();
  for (const key of unlessBlocked(() => Object.keys(sessionStorage), []).filter(isPiece)) {
    const copy = parsePiece(key, sessionStorage.getItem(key) ?? "");
    const id = copy.work === findPiece(key)?.work ? key : newId();
    if (id !== key && putPiece({ ...copy, id, at: Date.now() })) continue;
    shelved.set(key, id);
    sessionStorage.removeItem(key);
  }
  return shelved;
}
