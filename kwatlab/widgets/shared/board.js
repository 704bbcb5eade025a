// The browser's half of every widget: it draws each scene from Python, and sends actions back.

import { Channel } from "./channel.js";
import { h, patch } from "./dom.js";
import { saveFile } from "./files.js";
import { Journal } from "./journal.js";
import { keepKeysWithin } from "./keys.js";
import { pageQuery } from "./link.js";
import { notices } from "./notices.js";

const NOTICE_MS = 4000;

/**
 * @typedef {{ error?: string, notice?: string, undo?: boolean, link?: string,
 *   revision?: number, action?: string }} Message `action` is the one that it answers.
 * @typedef {object} Design
 * @property {string} label The widget's name, for screen readers.
 * @property {(board: Board) => import("./dom.js").Child} view
 * @property {() => object} [local] State that belongs to one view, such as an open panel.
 * @property {(board: Board) => Promise<void>} [open] More to do before the board is ready.
 * @property {(board: Board, reply: any) => void} [onReply] Sees each of Python's replies.
 * @property {(board: Board) => void} [afterDraw]
 */

/**
 * The default export of a widget's entry module.
 * @param {Design} design
 */
export function widget(design) {
  return {
    /** @param {{ model: any, el: HTMLElement }} host */
    render({ model, el }) {
      const board = new Board(design, model, el.appendChild(document.createElement("div")));
      board.open();
      return () => board.close();
    },
  };
}

export class Board {
  /**
   * @param {Design} design
   * @param {any} model
   * @param {HTMLElement} root
   */
  constructor(design, model, root) {
    this.design = design;
    this.model = model;
    this.root = root;
    this.kit = JSON.parse(model.get("_kit"));
    this.scene = JSON.parse(model.get("_scene"));
    /** @type {any} */
    this.local = design.local?.() ?? {};
    /** @type {Message} */
    this.message = {};
    this.scenes = 0;
    this.unanswered = 0;
    this.ready = false;
    this.lost = false;
    this.unstored = false;
    this.closing = new AbortController();
    this.channel = new Channel(model, (lost) => this.setLost(lost));
    this.link = this.kit.dashboard ? pageQuery() : "";
    const { storageKey } = this.scene;
    this.journal = storageKey && new Journal(`${storageKey}?${this.link}`);
    this.takeScene = this.takeScene.bind(this);
    this.takeKit = () => {
      this.kit = JSON.parse(model.get("_kit"));
    };
  }

  async open() {
    const { signal } = this.closing;
    this.model.on("change:_kit", this.takeKit);
    this.model.on("change:_scene", this.takeScene);
    addEventListener("kwatlab:lost", () => this.setLost(true), { signal });
    addEventListener("kwatlab:back", () => this.setLost(false), { signal });
    keepKeysWithin(this.root);
    this.draw();
    await Promise.all([
      this.sendInBackground("open", { link: this.link, stored: this.journal?.read() ?? null }),
      this.design.open?.(this),
    ]);
    this.ready = true;
    this.draw();
  }

  close() {
    this.closing.abort();
    this.model.off("change:_kit", this.takeKit);
    this.model.off("change:_scene", this.takeScene);
    this.channel.close();
  }

  /**
   * Calls an action in Python for the user. An error, notice or download in the reply is dealt
   * with here, and a success clears an earlier error.
   * @param {string} action
   * @param {object} [args]
   * @returns {Promise<any>}
   */
  async send(action, args = {}) {
    this.root.dataset.unanswered = ++this.unanswered;
    const reply = await this.exchange(action, args, true);
    this.root.dataset.unanswered = --this.unanswered;
    return reply;
  }

  /**
   * Like `send`, for what the page asks by itself. It clears only the same action's error, since
   * the user may still be reading any other.
   * @param {string} action
   * @param {object} [args]
   * @returns {Promise<any>}
   */
  sendInBackground(action, args = {}) {
    return this.exchange(action, args, false);
  }

  /**
   * @param {string} action
   * @param {object} args
   * @param {boolean} forUser
   */
  async exchange(action, args, forUser) {
    const reply = await this.channel.request(action, args, this.scene.revision);
    this.design.onReply?.(this, reply);
    if (reply.download) saveFile(reply.download);
    if (reply.unread) this.journal.setAside();
    if (reply.journal) {
      this.keep(reply.journal);
      this.follow();
    }
    const clears = !reply.stale && (forUser || action === this.message.action);
    if (reply.error || reply.notice) this.tell({ ...reply, action });
    else if (this.message.error && clears) this.tell({});
    // Inputs hold still while a request is out, so they need a last look even if nothing changed.
    else this.drawSoon();
    return reply;
  }

  /**
   * Changes this view's own state.
   * @param {object} changes
   */
  set(changes) {
    Object.assign(this.local, changes);
    this.draw();
  }

  /**
   * Shows a message in place of the last one. A plain notice leaves by itself.
   * @param {Message} message
   */
  tell(message) {
    this.message = { revision: this.scene.revision, ...message };
    this.draw();
    if (message.error) this.root.querySelector(".kw-error").scrollIntoView({ block: "nearest" });
    clearTimeout(this.noticeTimer);
    if (message.notice && !message.error && !message.undo && !message.link) {
      this.noticeTimer = setTimeout(() => this.tell({}), NOTICE_MS);
    }
  }

  /** @param {string} selector */
  focus(selector) {
    this.root.querySelector(selector)?.focus();
  }

  takeScene() {
    this.scene = JSON.parse(this.model.get("_scene"));
    this.scenes += 1;
    // A message is about the board as it stood, so it goes when play moves on.
    if (this.scene.revision > this.message.revision) this.message = {};
    this.follow();
    this.draw();
  }

  /** Brings the stored work up to the scene. */
  follow() {
    const change = this.scene.journal;
    if (!change || this.journal.serial === null || change.serial <= this.journal.serial) return;
    if (change.after === this.journal.serial) this.keep(change);
    else this.sendInBackground("journal");
  }

  /** @param {import("./journal.js").Change} change */
  keep(change) {
    this.unstored = !this.journal.take(change);
  }

  /** @param {boolean} lost */
  setLost(lost) {
    if (lost === this.lost) return;
    this.lost = lost;
    this.draw();
    this.root.querySelector(".kw-lost")?.scrollIntoView({ block: "nearest" });
  }

  drawSoon() {
    clearTimeout(this.drawTimer);
    this.drawTimer = setTimeout(() => this.draw(), 50);
  }

  draw() {
    if (this.closing.signal.aborted) return;
    const props = {
      role: "group",
      "aria-label": this.design.label,
      "aria-busy": !this.ready,
      "data-scene": this.scenes,
      // Keeps MathJax away from what is typed here.
      class: `${this.kit.styleScope} tex2jax_ignore mathjax_ignore`,
    };
    const spec = h(
      "div.kwatlab",
      props,
      h("div.kw-stack", null, this.design.view(this)),
      this.unstored &&
        h("p.kw-hint", null, "This browser is not storing your work, so a reload will lose it."),
      notices(this),
      h("div.kw-unseen", { role: "status" }, this.scene.announce),
    );
    patch(this.root, spec, this.channel.settled);
    this.design.afterDraw?.(this);
  }
}
