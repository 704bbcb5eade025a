// The browser's half of the websocket host. It keeps a board tied to the live server.

import { Model } from "./model.js";

const SENT_AWAY = 4000;
// The server says something every five seconds. A sleeping phone's socket dies without a word.
const SILENCE_MS = 12_000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 3000;
const DROPPED = "The connection dropped. Check whether that counted before you try it again.";
const NOT_SENT = "That was not sent, because the server is out of reach. Try it again in a moment.";

/** @typedef {{ render(host: { model: Model, el: HTMLElement }): unknown }} Widget */

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

class Connection {
  /** @param {Widget} widget */
  constructor(widget) {
    this.widget = widget;
    this.model = new Model((text) => this.send(text), { patient: true });
    /** @type {WebSocket | null} */
    this.socket = null;
    /** @type {Set<string>} The requests that are out. None is sent twice, or it might count twice. */
    this.unanswered = new Set();
    this.isLive = false;
    this.isShown = false;
    this.isSentAway = false;
    this.retryMs = FIRST_RETRY_MS;
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    this.timer = undefined;
  }

  /** Opens a socket, in place of any that there is. */
  open() {
    if (this.isSentAway) return;
    this.drop();
    const address = new URL(location.href);
    address.protocol = location.protocol.replace("http", "ws");
    address.pathname = location.pathname.replace(/\/?$/, "/socket");
    address.hash = "";
    this.socket = new WebSocket(address);
    this.socket.onmessage = ({ data }) => this.hear(JSON.parse(data));
    this.socket.onclose = ({ code, reason }) =>
      code === SENT_AWAY ? this.leave(reason) : this.retry();
    this.openIn(SILENCE_MS);
  }

  /** @param {number} ms */
  openIn(ms) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.open(), ms);
  }

  drop() {
    if (!this.socket) return;
    this.socket.onmessage = this.socket.onclose = null;
    this.socket.close(4001);
    this.socket = null;
    this.isLive = false;
    for (const id of this.unanswered) this.refuse(id, DROPPED);
    this.unanswered.clear();
    element("kw-slow").hidden = false;
    dispatchEvent(new Event("kwatlab:lost"));
  }

  retry() {
    this.drop();
    // Spread out, so that a whole class does not come back in one instant.
    this.openIn(this.retryMs * (0.5 + Math.random()));
    this.retryMs = Math.min(2 * this.retryMs, LONGEST_RETRY_MS);
  }

  /** @param {string} reason With none, the server's door will say why. */
  leave(reason) {
    this.isSentAway = true;
    if (!reason) return location.reload();
    const note = element("kw-sent-away");
    note.children[0].textContent = reason;
    note.hidden = false;
    element("kw-board").remove();
    element("kw-loading").hidden = true;
  }

  /**
   * @param {{ state?: Record<string, string>, reply?: string, waits?: boolean,
   *   you?: { name: string, mayChange: boolean } }} message
   */
  hear(message) {
    this.openIn(SILENCE_MS);
    if (message.reply) this.unanswered.delete(JSON.parse(message.reply).id);
    if (message.waits) dispatchEvent(new Event("kwatlab:wait"));
    if (message.you) {
      element("kw-name").textContent = message.you.name;
      element("kw-rename").hidden = !message.you.mayChange;
      element("kw-you").hidden = false;
    }
    if (!message.state) return;
    // While this page loaded or slept, its seat may have been given another kind of board.
    const { _kit } = message.state;
    if (_kit && JSON.parse(_kit).styleScope !== element("kw-board").dataset.scope) {
      this.drop();
      return this.leave("");
    }
    const isBack = !this.isLive;
    this.isLive = true;
    this.retryMs = FIRST_RETRY_MS;
    this.model.receive(message);
    if (!this.isShown) {
      this.isShown = true;
      element("kw-loading").hidden = true;
      this.widget.render({ model: this.model, el: element("kw-board") });
    }
    if (isBack) dispatchEvent(new Event("kwatlab:back"));
  }

  /** @param {string} text */
  send(text) {
    const { id } = JSON.parse(text);
    if (this.isLive) {
      this.unanswered.add(id);
      this.socket?.send(text);
    } else queueMicrotask(() => this.refuse(id, NOT_SENT));
  }

  /**
   * @param {string} id
   * @param {string} error
   */
  refuse(id, error) {
    this.model.receive({ reply: JSON.stringify({ id, error }) });
    dispatchEvent(new Event("kwatlab:lost"));
  }
}

/**
 * Shows a board on the page that the live server made for it.
 * @param {Widget} widget
 */
export function overSocket(widget) {
  const connection = new Connection(widget);
  const hurry = () => {
    if (!connection.socket && !document.hidden) connection.open();
  };
  addEventListener("online", hurry);
  document.addEventListener("visibilitychange", hurry);
  connection.open();
}
