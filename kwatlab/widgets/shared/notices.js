// What a board says beside its scene: errors, notices and a lost connection.

import { h } from "./dom.js";

const OUT_OF_REACH =
  "The server is out of reach. This page will carry on once it is back, unless you get a new link.";

/** @param {import("./board.js").Board} board */
export function notices(board) {
  const { error, notice } = board.message;
  return h(
    "div.kw-notices",
    null,
    h("div", { role: "alert" }, board.lost && lostBanner(board), error && note(board, error)),
    h("div", { role: "status" }, !error && notice && note(board, notice)),
  );
}

/**
 * @param {import("./board.js").Board} board
 * @param {string} text
 */
function note(board, text) {
  const { error, undo, link } = board.message;
  async function takeBack() {
    const reply = await board.send("undo");
    if (!reply.error && board.message.notice === text) board.tell({});
  }
  return h(
    "div.kw-note",
    { class: error && "kw-error" },
    h("p", null, text),
    undo && h("button.kw-button", { type: "button", onclick: takeBack }, "Undo"),
    h(
      "button.kw-button.kw-quiet",
      { type: "button", "aria-label": "Close this message", onclick: () => board.tell({}) },
      "×",
    ),
    link &&
      h("input", {
        readonly: true,
        value: link,
        "aria-label": "Link",
        onfocus: (/** @type {any} */ event) => event.target.select(),
      }),
  );
}

/** @param {import("./board.js").Board} board */
function lostBanner(board) {
  if (board.kit.live) {
    const advice = board.design.whenLost?.(board) ?? h("p", null, OUT_OF_REACH);
    return h("div.kw-note.kw-error.kw-lost", null, advice);
  }
  const { dashboard } = board.kit;
  const cure = dashboard ? "Reload to carry on." : "If no cell is running, run this one again.";
  const kept = board.journal && !board.journal.trouble ? " Your work is kept in this browser." : "";
  return h(
    "div.kw-note.kw-error.kw-lost",
    null,
    h("p", null, `The connection to Python is lost. ${cure}${kept}`),
    dashboard &&
      h("button.kw-button", { type: "button", onclick: () => location.reload() }, "Reload"),
  );
}
