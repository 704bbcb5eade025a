// Requests to Python, each answered by one reply. A dead kernel says nothing, so silence is timed.

const PATIENCE_MS = 5000;
// The site has no network to fail, and a class's socket notices silence by itself.
const LONG_PATIENCE_MS = 60_000;

export class Channel {
  /**
   * @param {any} model The anywidget model.
   * @param {(lost: boolean) => void} onLost
   */
  constructor(model, onLost) {
    this.model = model;
    this.onLost = onLost;
    // Every view of a widget hears every reply, so ids must differ between views.
    this.prefix = Math.random().toString(36).slice(2, 10);
    this.sent = 0;
    /** @type {Map<string, { resolve: (reply: any) => void, timer: number }>} */
    this.waiting = new Map();
    this.hear = (/** @type {string} */ text) => {
      const reply = JSON.parse(text);
      const request = this.waiting.get(reply.id);
      if (!request) return;
      this.waiting.delete(reply.id);
      clearTimeout(request.timer);
      onLost(false);
      request.resolve(reply);
    };
    model.on("msg:custom", this.hear);
  }

  /** Whether every request has been answered or given up on. */
  get settled() {
    return [...this.waiting.values()].every((request) => !request.timer);
  }

  /**
   * @param {string} action
   * @param {object} args
   * @param {number} revision
   * @returns {Promise<any>}
   */
  request(action, args, revision) {
    const id = `${this.prefix}-${this.sent++}`;
    return new Promise((resolve) => {
      const giveUp = () => {
        request.timer = 0;
        this.onLost(true);
      };
      const patience = this.model.patient ? LONG_PATIENCE_MS : PATIENCE_MS;
      const request = { resolve, timer: setTimeout(giveUp, patience) };
      this.waiting.set(id, request);
      try {
        this.model.send(JSON.stringify({ id, action, arguments: args, revision }));
      } catch {
        // Jupyter throws when it already knows that the kernel is gone.
        giveUp();
      }
    });
  }

  close() {
    this.model.off("msg:custom", this.hear);
    for (const request of this.waiting.values()) clearTimeout(request.timer);
  }
}
