// The browser's copy of the learner's answers. Copies are joined by union, so tabs never overwrite
// each other. An erase starts a later era, and answers from an earlier era are dropped.

import { KNOWN, PROGRESS, read, readText, watch, write } from "./storage.js";

/**
 * @typedef {[at: number, word: string, outcome: string]} Answer
 * @typedef {{ format: string, version: number, era: number, answers: Answer[] }} Copy
 */

export class Progress {
  /** @param {import("../shared/board.js").Board} board */
  constructor(board) {
    this.board = board;
    this.era = 0;
    /** @type {Map<string, Answer>} */
    this.answers = new Map();
    /** @type {"blocked" | "unreadable" | null} Why progress is not being kept. */
    this.trouble = null;
    /** @type {string | null} The stored text, as it was last merged. */
    this.seen = null;
  }

  async open() {
    const { signal } = this.board.closing;
    watch(PROGRESS, signal, () => this.pull());
    // Words fall due while a tab is in the background.
    const wake = () => document.hidden || this.tell([]);
    document.addEventListener("visibilitychange", wake, { signal });
    this.seen = readText(PROGRESS);
    await this.tellWhole();
  }

  /**
   * Keeps the answers in a reply from Python.
   * @param {{ progress: Copy, known: string[] }} reply
   */
  take({ progress, known }) {
    this.pull();
    this.join(progress);
    if (progress.era === this.era) this.push(known);
  }

  erase() {
    // Done here and not in Python, so that a lost connection cannot leave progress behind.
    const era = Math.max(this.era + 1, Date.now());
    this.join({ ...this.copy([]), era });
    this.trouble = null;
    this.push([]);
    return this.tell([]);
  }

  /** Takes in what another tab has stored. */
  pull() {
    const [before, text] = [this.seen, readText(PROGRESS)];
    if (text === before) return;
    this.seen = text;
    const stored = read(PROGRESS);
    // Clearing the site's data is an erase too.
    if (text === null) this.erase();
    else if (this.trouble === "unreadable" || !this.fits(stored)) this.tellWhole();
    else this.tell(this.join(stored));
  }

  /** @param {string[]} known */
  push(known) {
    if (this.trouble === "unreadable") return;
    const answers = [...this.answers.keys()].sort().map((id) => this.answers.get(id));
    const kept = write(PROGRESS, this.copy(answers)) && write(KNOWN, { version: 1, known });
    this.seen = readText(PROGRESS);
    this.trouble = kept ? null : "blocked";
  }

  /**
   * @param {Copy} other
   * @returns {Answer[]} Those that were new.
   */
  join({ era, answers }) {
    if (era < this.era) return [];
    if (era > this.era) this.answers.clear();
    this.era = era;
    const fresh = answers.filter((answer) => !this.answers.has(String(answer)));
    for (const answer of fresh) this.answers.set(String(answer), answer);
    return fresh;
  }

  /** @param {Answer[]} answers */
  async tell(answers) {
    const reply = await this.board.sendInBackground("merge", {
      copy: JSON.stringify(this.copy(answers)),
    });
    if (reply.error) this.trouble = "unreadable";
  }

  /** Has Python check the stored text. What it cannot read is left just as it is. */
  async tellWhole() {
    const [text, stored] = [this.seen, read(PROGRESS)];
    this.trouble = "unreadable";
    const copy = text ?? JSON.stringify(this.copy([]));
    const reply = await this.board.sendInBackground("merge", { copy, whole: true });
    if (reply.error) return;
    this.trouble = null;
    if (stored) this.join(stored);
    this.take(reply);
  }

  /** @param {any} stored */
  fits(stored) {
    const { format, version } = this.board.kit.file;
    const ours = stored?.format === format && stored.version === version;
    return ours && Number.isInteger(stored.era) && Array.isArray(stored.answers);
  }

  /**
   * @param {Answer[]} answers
   * @returns {Copy}
   */
  copy(answers) {
    return { ...this.board.kit.file, era: this.era, answers };
  }
}
