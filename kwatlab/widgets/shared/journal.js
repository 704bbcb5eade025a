// Ties a board to the shelf: which piece is on screen, storing its changes, and following other tabs.

import { pageQuery } from "./link.js";
import {
  allPieces,
  findPiece,
  isEmpty,
  newId,
  OURS,
  putPiece,
  removePiece,
  shelveTabCopies,
  stampOf,
  TROUBLES,
  unlessBlocked,
} from "./shelf.js";

const AFTER_REPLY_MS = 100;
const DIVERGED = "This was also changed in another tab. Both are kept, under Earlier work.";

/**
 * @typedef {import("./shelf.js").Piece} Piece
 * @typedef {{ piece: string | null, stamp: string | null, name: string }} Sitting
 * @typedef {object} Change As journal.py writes it.
 * @property {number | null} after
 * @property {number} serial
 * @property {Sitting} sitting
 * @property {boolean} edited
 * @property {{ title: string, links: string[], blank: boolean, expendable: boolean }} label
 * @property {object} heading
 * @property {string} part
 * @property {number} kept
 * @property {unknown[]} added
 */

export class Journal {
  /** @param {import("./board.js").Board} board */
  constructor(board) {
    this.board = board;
    /** @type {string} */
    this.owner = board.scene.storageKey;
    /** @type {Change | null} */
    this.change = null;
    /** @type {unknown[]} */
    this.entries = [];
    /** The piece on screen. It reaches the shelf with its first change. */
    this.id = "";
    this.isShelved = false;
    /** Whether the page's bare address leads back to what is made here. */
    this.isHome = !board.link;
    this.isCatchingUp = false;
    /** The stamp of work that Python would not take, which is not offered again. */
    this.refused = "";
    /** @type {import("./shelf.js").Trouble} */
    this.trouble = null;
  }

  /** Opens the board, with this tab's own piece or else the latest that its link stands for. */
  async open() {
    const { board } = this;
    const ownCopy = shelveTabCopies().get(`${this.owner}?${board.link}`) ?? null;
    const piece = findPiece(this.tabsPiece() ?? ownCopy) ?? this.latest(board.link);
    const offer = piece ? asOffer(piece) : { stored: null };
    await board.sendInBackground("open", { link: board.link, ...offer });
    if (piece && piece.id !== this.id) this.refused = stampOf(piece);
    const { signal } = board.closing;
    addEventListener("storage", () => this.catchUp(), { signal });
    document.addEventListener("visibilitychange", () => this.catchUp(), { signal });
    // A kernel outlives its page in JupyterLab, and may have fallen behind meanwhile.
    if (this.isShelved) await this.catchUp();
  }

  /** The query that the page stands at. */
  get query() {
    return this.board.kit.dashboard ? pageQuery() : "";
  }

  get tabKey() {
    return `${OURS}tab:${this.owner}`;
  }

  /** @returns {string | null} What this tab last worked on, if it was at this address. */
  tabsPiece() {
    const tab = unlessBlocked(() => JSON.parse(sessionStorage.getItem(this.tabKey) ?? ""), null);
    return tab?.query === this.query ? tab.id : null;
  }

  rememberTab() {
    if (!this.isShelved || !this.change?.edited) return;
    const tab = JSON.stringify({ id: this.id, query: this.query });
    unlessBlocked(() => sessionStorage.setItem(this.tabKey, tab), undefined);
  }

  /** @param {string} query */
  latest(query) {
    return allPieces().find(({ owner, links }) => owner === this.owner && links.includes(query));
  }

  /**
   * Takes a scene's change, if it can.
   * @param {Change} change
   * @returns {boolean} Whether the stored work has reached that scene.
   */
  reaches(change) {
    if (!this.change) return true;
    this.take(change);
    return this.change.serial >= change.serial;
  }

  /** @param {Change} change One that does not follow from the last is ignored. */
  take(change) {
    const before = this.change;
    const follows = change.after === null || change.after === before?.serial;
    if (!follows || (before && change.serial <= before.serial)) return;
    const left = this.id;
    this.change = change;
    this.entries = this.entries.slice(0, change.kept).concat(change.added);
    const isAnother = change.sitting.name !== before?.sitting.name;
    if (isAnother) this.turnTo(change.sitting);
    const isNew = !this.isShelved;
    if (before && change.edited) this.store();
    if (!before || !isAnother || left === this.id) return;
    if (!this.isCatchingUp) this.board.drafts.leave(left, isNew && change.edited);
    const old = findPiece(left);
    if (old && isEmpty(old) && change.edited && !this.trouble) removePiece(left);
  }

  /** @param {Sitting} sitting */
  turnTo({ piece, name }) {
    // A sitting writes under its own name if its piece is new, or if another tab got there first.
    const found = findPiece(newId(name)) ?? findPiece(piece);
    this.id = found?.id ?? newId(name);
    this.isShelved = Boolean(found);
    if (found) this.isHome = found.links.includes("");
  }

  /**
   * Whether a stored piece holds changes that this board has not seen.
   * @param {Piece} piece
   */
  isAhead(piece) {
    const sitting = this.change?.sitting;
    return piece.sitting !== sitting?.name && stampOf(piece) !== sitting?.stamp;
  }

  store() {
    if (!this.change) return;
    const { sitting, serial, label, heading, part } = this.change;
    let stored = findPiece(this.id);
    if (stored && this.isAhead(stored)) {
      this.id = this.id === newId(sitting.name) ? newId() : newId(sitting.name);
      stored = { ...stored, drafts: this.board.drafts.current() };
      this.say({ notice: DIVERGED });
    } else if (stored?.sitting === sitting.name && stored.serial > serial) return;
    const spellings = stored?.links[0] === label.links[0] ? stored.links : [];
    const trouble = putPiece({
      ...label,
      id: this.id,
      owner: this.owner,
      at: Date.now(),
      sitting: sitting.name,
      serial,
      links: [...new Set([...label.links, ...spellings, ...(this.isHome ? [""] : [])])],
      drafts: stored?.drafts,
      work: JSON.stringify({ ...heading, [part]: this.entries }),
    });
    this.isShelved ||= !trouble;
    this.report(trouble);
  }

  /** @param {import("./shelf.js").Trouble} trouble Said aloud when it starts, until it ends. */
  report(trouble) {
    const { board, trouble: before } = this;
    if (trouble === before) return;
    this.trouble = trouble;
    if (trouble) this.say({ error: TROUBLES[trouble] });
    else if (before && board.message.error === TROUBLES[before]) this.say({});
  }

  /**
   * Waits for the reply that is being dealt with, whose own message matters less.
   * @param {import("./board.js").Message} message
   */
  say(message) {
    setTimeout(() => this.board.tell({ ...message, lasts: true }), AFTER_REPLY_MS);
  }

  /** Shows what another tab has made of the piece on screen. A hidden tab waits until it is seen. */
  async catchUp() {
    const { board } = this;
    if (document.hidden || this.isCatchingUp) return;
    const isUntouched = !this.isShelved && !this.change?.edited;
    const piece = isUntouched ? this.latest(this.query) : findPiece(this.id);
    const isGone = this.isShelved && !piece;
    const isBehind = piece && this.isAhead(piece) && stampOf(piece) !== this.refused;
    if (!isGone && !isBehind) return board.draw();
    this.isCatchingUp = true;
    if (piece) board.drafts.unkept(() => board.design.onCatchUp?.(board));
    const request = piece ? "reopen" : "start blank";
    const { error } = await board.sendInBackground(request, piece ? asOffer(piece) : {});
    this.isCatchingUp = false;
    if (isGone) board.drafts.restore();
    if (error) this.refused = piece ? stampOf(piece) : "";
    else await this.catchUp();
  }

  /**
   * Shows a piece that the user has chosen, and makes it the latest.
   * @param {string} id
   */
  async reopen(id) {
    const piece = findPiece(id);
    if (!piece || (await this.board.send("reopen", asOffer(piece))).error || !this.change) return;
    this.change.edited = true;
    const stored = findPiece(id);
    if (stored && !this.isAhead(stored)) this.store();
    this.rememberTab();
  }
}

/** @param {Piece} piece */
function asOffer(piece) {
  return { stored: piece.work, piece: { id: piece.id, stamp: stampOf(piece), place: piece.place } };
}
