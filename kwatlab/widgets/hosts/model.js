// The part of anywidget's model that our views use, for the hosts that have no Jupyter.

export class Model {
  /**
   * @param {(text: string) => void} send
   * @param {{ patient?: boolean }} [options] `patient` says that a slow reply is no sign of a lost one.
   */
  constructor(send, { patient = false } = {}) {
    /** @type {Record<string, string>} */
    this.state = {};
    this.patient = patient;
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

  /** @param {{ state?: Record<string, string>, reply?: string }} message */
  receive({ state = {}, reply }) {
    Object.assign(this.state, state);
    const events = Object.keys(state).map((name) => `change:${name}`);
    for (const event of reply ? [...events, "msg:custom"] : events) {
      for (const listener of this.listeners[event] ?? []) listener(reply);
    }
  }
}
