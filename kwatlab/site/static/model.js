// The part of anywidget's model that our widgets use, fed by Python's own widget messages.

export class Model {
  /** Tells a widget that Python runs on this device. */
  nearby = true;

  /**
   * @param {Record<string, any>} state
   * @param {(content: object) => void} send
   */
  constructor(state, send) {
    this.state = state;
    this.send = send;
    /** @type {Record<string, Set<Function>>} */
    this.listeners = {};
  }

  /** @param {string} name */
  get(name) {
    return this.state[name];
  }

  /**
   * @param {string} event
   * @param {Function} listener
   */
  on(event, listener) {
    this.listeners[event] ??= new Set();
    this.listeners[event].add(listener);
  }

  /**
   * @param {string} event
   * @param {Function} listener
   */
  off(event, listener) {
    this.listeners[event]?.delete(listener);
  }

  /** @param {{ method: string, state?: object, content?: object }} message */
  receive({ method, state = {}, content }) {
    Object.assign(this.state, state);
    const changes = Object.keys(state).map((name) => `change:${name}`);
    for (const event of method === "custom" ? ["msg:custom"] : changes) {
      for (const listener of this.listeners[event] ?? []) listener(content);
    }
  }

  /** @param {HTMLElement} el */
  async show(el) {
    document.head.appendChild(document.createElement("style")).textContent = this.state._css;
    const script = URL.createObjectURL(new Blob([this.state._esm], { type: "text/javascript" }));
    (await import(script)).default.render({ model: this, el });
  }
}
