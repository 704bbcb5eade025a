// Pupils' reasons. They are free text, so none is on the page until the teacher asks to read them.

import { button, checkbox } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { deskLink } from "./doorway.js";

/**
 * @typedef {import("../shared/board.js").Board} Board
 * @typedef {{ id: string, said: string, why: string }} Reason
 */

/**
 * The chosen reasons, each under the prediction that it is for.
 * @param {Reason[]} reasons
 */
export function projectedReasons(reasons) {
  // What the text takes up goes with the square of its size. A reason's frame counts as 90 letters.
  const letters = reasons.reduce((sum, { why }) => sum + why.length + 90, 0);
  const style = { "--scale": Math.min(1.5, Math.sqrt(1200 / letters)).toFixed(2) };
  const cards = reasons.map(({ said, why }) =>
    h("li.kw-card", null, h("b", null, said), " ", h("q", null, h("bdi", null, why))),
  );
  return h("ul.kw-reasons", { style, tabindex: 0, "aria-label": "Reasons" }, cards);
}

/**
 * Fetches all the reasons, or puts them away.
 * @param {Board} board
 * @param {boolean} [isProjected] Then it asks first, since pupils may have typed anything.
 */
export function reasonsButton(board, isProjected) {
  const warn = (/** @type {boolean} */ warned) => () => board.set({ warned });
  const read = async () =>
    board.set({ reading: (await board.send("reasons")).reasons, warned: false });
  if (board.local.warned) {
    return h(
      "div.kw-row",
      null,
      button("Let the class see every reason", read),
      h("a", { ...deskLink(board), onclick: warn(false) }, "Choose in private"),
    );
  }
  const putAway = () => {
    board.local.reading = null;
    board.tell({});
  };
  return board.local.reading
    ? button("Done choosing", putAway)
    : button("Choose reasons", isProjected ? warn(true) : read);
}

/**
 * What `reasonsButton` fetched, with a box to tick beside each.
 * @param {Board} board
 * @param {string[]} chosen The ids of those on the projector.
 */
export function reasonChooser(board, chosen) {
  /** @type {Reason[] | undefined} */
  const reasons = board.local.reading;
  const rows = reasons?.map(({ id, said, why }) =>
    checkbox(`${said}: “\u2068${why}\u2069”`, chosen.includes(id), (on) =>
      board.send("project", { reason: id, on }),
    ),
  );
  return (
    rows &&
    h(
      "div.kw-card.kw-reason-list",
      { role: "group", "aria-label": "Reasons to project" },
      h("p.kw-hint", null, rows.length ? "Tick those to project." : "Nobody has given a reason."),
      rows,
    )
  );
}
