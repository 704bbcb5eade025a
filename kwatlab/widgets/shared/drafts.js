// What a user has entered and not yet sent. It is kept with its piece, or else in the tab.

import { findPiece, OURS, putPiece, unlessBlocked } from "./shelf.js";

const ALWAYS = /^(draft|typed)/;

/** @typedef {Record<string, unknown>} Entered */

/**
 * A draft with a space in its name, such as "draft reason", is about one piece and stays with it.
 * Any other, such as a half-filled form, goes along when a new piece starts.
 * @param {string} name
 */
function staysBehind(name) {
  return name.includes(" ");
}

export class Drafts {
  /** @param {import("./board.js").Board} board */
  constructor(board) {
    this.board = board;
    this.untouched = /** @type {Entered} */ (board.design.local?.() ?? {});
    /** @type {Entered} As they were last stored or restored. */
    this.kept = {};
    this.tabKey = `${OURS}drafts:${location.pathname}`;
  }

  /** @returns {Entered} Those that differ from a new view's. */
  current() {
    const { local, design } = this.board;
    const entered = Object.entries(local).filter(
      ([name, value]) =>
        (ALWAYS.test(name) || design.drafts?.includes(name)) && !same(value, this.untouched[name]),
    );
    return structuredClone(Object.fromEntries(entered));
  }

  /** Puts the stored drafts on screen, in place of any that are there. */
  restore() {
    const { journal, local, kit, ready } = this.board;
    const inTab = () => JSON.parse(sessionStorage.getItem(this.tabKey) ?? "{}");
    const stored = journal
      ? (findPiece(journal.id)?.drafts ?? {})
      : kit.dashboard && unlessBlocked(inTab, {});
    // What was typed while the page was still opening is newer than anything stored.
    const early = ready ? {} : this.current();
    for (const name of Object.keys(this.current())) local[name] = this.untouched[name];
    Object.assign(local, structuredClone(stored));
    this.kept = this.current();
    Object.assign(local, early);
  }

  /** Stores those that have changed, and leaves the rest as another tab may have them. */
  keep() {
    const { journal, kit } = this.board;
    const [before, now] = [this.kept, this.current()];
    const changed = Object.keys({ ...before, ...now }).filter((n) => !same(before[n], now[n]));
    if (changed.length === 0) return;
    this.kept = now;
    if (!journal) {
      const store = () => sessionStorage.setItem(this.tabKey, JSON.stringify(now));
      if (kit.dashboard) unlessBlocked(store, undefined);
      return;
    }
    if (!journal.isShelved) journal.store();
    const piece = findPiece(journal.id);
    if (!piece) return;
    const drafts = { ...piece.drafts, ...Object.fromEntries(changed.map((n) => [n, now[n]])) };
    const trouble = putPiece({ ...piece, drafts });
    if (trouble) journal.report(trouble);
  }

  /**
   * Another piece has come on screen.
   * @param {string} id The one that was there.
   * @param {boolean} isNew Whether the other has only just been started.
   */
  leave(id, isNew) {
    if (!isNew) return this.returnFrom(id);
    for (const name of Object.keys(this.current()).filter(staysBehind)) {
      delete this.board.local[name];
    }
    this.kept = {};
    const old = findPiece(id);
    if (!old?.drafts) return;
    const staying = Object.entries(old.drafts).filter(([name]) => staysBehind(name));
    putPiece({ ...old, drafts: Object.fromEntries(staying) });
  }

  /**
   * Restores an earlier piece's drafts. Those that went along to a piece with nothing else in it
   * come back too, as after Undo, unless the earlier piece has its own.
   * @param {string} id The piece that is left.
   */
  returnFrom(id) {
    this.restore();
    const left = findPiece(id);
    if (!left?.blank || !left.drafts) return;
    const [drafts, own] = [{ ...left.drafts }, this.current()];
    for (const name of Object.keys(drafts)) {
      if (staysBehind(name) || name in own) continue;
      this.board.local[name] = drafts[name];
      delete drafts[name];
    }
    putPiece({ ...left, drafts });
  }

  /**
   * Makes a change to the view's state that is not the user's, and so is not stored.
   * @param {() => void} change
   */
  unkept(change) {
    change();
    this.kept = this.current();
  }
}

/**
 * @param {unknown} one
 * @param {unknown} other
 */
function same(one, other) {
  return JSON.stringify(one ?? null) === JSON.stringify(other ?? null);
}
