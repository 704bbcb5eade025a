// Earlier work: the shelf, as a fold under a board.

import { backUp, eraseDevice, restore, tellThisPage } from "./backup.js";
import { button, fold, iconButton } from "./controls.js";
import { h } from "./dom.js";
import { saveFile } from "./files.js";
import { capitalised, count } from "./numbers.js";
import {
  allPieces,
  isEmpty,
  kindOf,
  MOST_PIECES,
  removePiece,
  TROUBLES,
  unlessBlocked,
} from "./shelf.js";

const ICONS = {
  download: "M11 4h2v8.2l3-3 1.4 1.4L12 16l-5.4-5.4L8 9.2l3 3zM5 18h14v2H5z",
  delete: "M9 3h6v2h5v2H4V5h5zM6 9h12l-1 12H7z",
};
const LIMIT = `This browser keeps up to ${MOST_PIECES} pieces, in about 5 MB. When it is full the oldest games go, but real rolls, sheets and answers stay until you delete them.`;
const ERASE =
  "Erase all games, rolls, answers, word progress and copies of classes in this browser? This cannot be undone.";
const DEVICE = "device";
const FIRST_LINES = 8;

/**
 * @typedef {import("./board.js").Board} Board
 * @typedef {import("./journal.js").Journal} Journal
 * @typedef {import("./shelf.js").Piece} Piece
 */

/**
 * @param {Board} board
 * @param {Journal} journal
 */
export function earlierWork(board, journal) {
  return h(
    "div.kw-earlier",
    null,
    journal.trouble && h("p.kw-earlier-trouble", null, TROUBLES[journal.trouble]),
    fold(board, "earlierOpen", "Earlier work", () => panel(board, journal)),
  );
}

/**
 * @param {Board} board
 * @param {Journal} journal
 */
function panel(board, journal) {
  const pieces = allPieces().filter((piece) => !isEmpty(piece));
  const own = pieces.filter(({ owner }) => kindOf(owner) === kindOf(journal.owner));
  const others = pieces.filter((piece) => !own.includes(piece));
  const shown = board.local.earlierInFull ? own : own.slice(0, FIRST_LINES);
  const list = (/** @type {Piece[]} */ some) =>
    h("ul", null, ...some.map((piece) => line(board, journal, piece, own.includes(piece))));
  return h(
    "div.kw-card.kw-stack",
    { tabindex: -1 },
    own.length > 0 ? list(shown) : h("p", null, "What you do on this page will be listed here."),
    shown.length < own.length &&
      button(`Show all ${own.length}`, () => board.set({ earlierInFull: true })),
    others.length > 0 &&
      fold(board, "earlierElsewhere", `From other pages (${others.length})`, () => list(others)),
    deviceControls(board),
    h("p.kw-hint", null, LIMIT),
  );
}

/**
 * @param {Board} board
 * @param {Journal} journal
 * @param {Piece} piece
 * @param {boolean} opensHere
 */
function line(board, journal, piece, opensHere) {
  const { id, at, owner, work } = piece;
  const [title, isOnScreen] = [piece.title || bareTitle(work), id === journal.id];
  if (board.local.earlierDoomed === id) {
    const remove = () => {
      removePiece(id);
      if (journal.trouble && !isOnScreen) journal.store();
      tellThisPage();
    };
    return h("li", { key: id }, question(board, `Delete “${title}” for good?`, "Delete", remove));
  }
  const when = at && new Date(at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const notes = [isOnScreen && "On screen", !opensHere && pageName(owner), when];
  const words = [h("b", null, title), h("span.kw-hint", null, notes.filter(Boolean).join(" · "))];
  async function reopen() {
    await journal.reopen(id);
    if (journal.id !== id) return;
    board.set({ earlierOpen: false });
    board.focus(".kw-earlier .kw-fold");
    board.root.scrollIntoView({ block: "start" });
  }
  const file = { name: `${kindOf(owner)}.json`, type: "application/json", text: work };
  return h(
    "li",
    { key: id, "aria-current": isOnScreen || null },
    opensHere && !isOnScreen
      ? button(words, reopen, { class: "kw-earlier-piece", title: "Reopen", once: true })
      : h("div.kw-earlier-piece", null, words),
    iconButton(`Download ${title}`, ICONS.download, () => saveFile(file)),
    iconButton(`Delete ${title}`, ICONS.delete, () => ask(board, id)),
  );
}

/** @param {string} owner */
function pageName(owner) {
  const words = kindOf(owner).replace(/-[0-9a-f]{6,8}$/, "");
  return capitalised(words.replaceAll("-", " ").replace("kwat", "kwąt"));
}

/**
 * The first release stored no title, so its work goes by the length of its list, which comes last.
 * @param {string} work
 */
function bareTitle(work) {
  const [part, entries] = unlessBlocked(() => Object.entries(JSON.parse(work)), []).at(-1) ?? [];
  const size = Array.isArray(entries) ? ` (${part}: ${count(entries.length)})` : "";
  return `Older work${size}`;
}

/**
 * Backing up, restoring and erasing, for a board that stores something but has no pieces.
 * @param {Board} board
 */
export function wholeDevice(board) {
  const hint = "A backup holds word progress and all games, rolls and answers in this browser.";
  const card = () =>
    h("div.kw-card.kw-stack", { tabindex: -1 }, h("p.kw-hint", null, hint), deviceControls(board));
  return h("div.kw-earlier", null, fold(board, "earlierOpen", "Everything on this device", card));
}

/** @param {Board} board */
function deviceControls(board) {
  return board.local.earlierDoomed === DEVICE
    ? question(board, ERASE, "Erase everything", erase)
    : deviceButtons(board);
}

/** @param {Board} board */
function deviceButtons(board) {
  /** @param {Event & { target: HTMLInputElement }} event */
  function onchange({ target }) {
    for (const file of target.files ?? []) restore(board, file);
    target.value = "";
  }
  const input = h("input.kw-unseen", { type: "file", accept: ".json", onchange });
  return h(
    "div.kw-row.kw-menu",
    null,
    button("Back up everything", () => backUp(board), { once: true }),
    h("label.kw-button", null, "Restore", input),
    button("Erase this device", () => ask(board, DEVICE)),
  );
}

function erase() {
  eraseDevice();
  // The address may hold players' names, and Python still holds the work.
  if (document.body.classList.contains("kwatlab-page")) location.replace(location.pathname);
}

/**
 * @param {Board} board
 * @param {string | null} doomed A piece's id, or the whole device.
 */
function ask(board, doomed) {
  board.set({ earlierDoomed: doomed });
  board.focus(doomed ? ".kw-earlier-keep" : ".kw-earlier .kw-card");
}

/**
 * @param {Board} board
 * @param {string} text
 * @param {string} yes
 * @param {() => void} act
 */
function question(board, text, yes, act) {
  function agree() {
    act();
    ask(board, null);
  }
  return h(
    "div.kw-row.kw-earlier-question",
    { role: "group", "aria-label": text },
    h("p", null, text),
    button(yes, agree, { once: true }),
    button("Keep", () => ask(board, null), { class: "kw-earlier-keep", once: true }),
  );
}
