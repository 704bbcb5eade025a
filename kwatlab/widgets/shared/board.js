// The browser's half of every widget: it draws each scene from Python, and sends actions back.

import { Channel } from "./channel.js";
import { h, patch } from "./dom.js";
import { Drafts } from "./drafts.js";
import { earlierWork } from "./earlier.js";
import { saveFile } from "./files.js";
import { Journal } from "./journal.js";
import { keepKeysWithin } from "./keys.js";
import { pageQuery, showQuery } from "./link.js";
import { notices } from "./notices.js";

const NOTICE_MS = 4000;
const UNDO_MS = 12_000;

/**
 * @typedef {{ error?: string, notice?: string, undo?: boolean, lasts?: boolean, link?: string,
 *   revision?: number, action?: string }} Message `action` is the one that it answers.
 *   One that `lasts` stays for a while after play moves on.
 * @typedef {object} Design
 * @property {string} label The widget's name, for screen readers.
 * @property {(board: Board) => import("./dom.js").Child} view
 * @property {() => object} [local] State that belongs to one view, such as an open panel.
 * @property {string[]} [drafts] Names in `local` that outlast a reload; see drafts.js.
 * @property {(board: Board) => void} [onCatchUp] Another tab's work is about to be shown.
 * @property {(board: Board) => Promise<void>} [open] More to do before the board is ready.
 * @property {(board: Board) => import("./dom.js").Child} [whenLost] What a live page says instead.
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
    this.closing = new AbortController();
    this.channel = new Channel(model, (lost) => this.setLost(lost));
    this.link = this.kit.dashboard ? pageQuery() : "";
    /** The latest scene. It is drawn only once its work is stored. */
    this.incoming = this.scene;
    /** @type {Journal | null} */
    this.journal = this.scene.storageKey ? new Journal(this) : null;
    /** @type {Drafts} */
    this.drafts = new Drafts(this);
    this.takeScene = this.takeScene.bind(this);
    this.takeKit = () => {
      this.kit = JSON.parse(model.get("_kit"));
      // A scene that comes with it is taken first.
      queueMicrotask(() => this.ready && this.draw());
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
      this.journal?.open() ?? this.sendInBackground("open", { link: this.link, stored: null }),
      this.design.open?.(this),
    ]);
    this.drafts.restore();
    this.ready = true;
    this.showAddress();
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
    if (reply.journal) this.journal.take(reply.journal);
    this.showIncoming();
    this.design.onReply?.(this, reply);
    if (reply.download) saveFile(reply.download);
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
    if (message.notice && !message.error && !message.undo && !message.link && !message.lasts) {
      this.noticeTimer = setTimeout(() => this.tell({}), NOTICE_MS);
    }
  }

  /** @param {string} selector */
  focus(selector) {
    this.root.querySelector(selector)?.focus();
  }

  takeScene() {
    this.incoming = JSON.parse(this.model.get("_scene"));
    this.showIncoming();
  }

  showIncoming() {
    if (this.incoming === this.scene) return;
    if (this.journal && !this.journal.reaches(this.incoming.journal)) {
      // The reply to a request that is out may bring what is missing.
      if (this.channel.settled) this.sendInBackground("journal");
      return;
    }
    this.scene = this.incoming;
    this.scenes += 1;
    // A message is about the board as it stood, so it goes when play moves on.
    if (this.scene.revision > this.message.revision) {
      const { lasts } = this.message;
      this.message = lasts ? { ...this.message, revision: Number.POSITIVE_INFINITY } : {};
      if (lasts) this.noticeTimer = setTimeout(() => this.tell({}), UNDO_MS);
    }
    if (this.ready) this.showAddress();
    this.draw();
  }

  showAddress() {
    if (this.scene.pageQuery !== undefined && !this.kit.live) showQuery(this.scene.pageQuery);
    this.journal?.rememberTab();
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
    if (this.ready) this.drafts.keep();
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
      this.journal && earlierWork(this, this.journal),
      notices(this),
      h("div.kw-unseen", { role: "status" }, this.scene.announce),
    );
    patch(this.root, spec, this.channel.settled);
    this.design.afterDraw?.(this);
  }
}
