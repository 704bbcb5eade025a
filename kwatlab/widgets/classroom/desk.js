// The teacher's private view, for the laptop's own screen or a phone.

import { overSocket } from "../hosts/socket.js";
import { widget } from "../shared/board.js";
import { button, card, select } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { doorway, pauseButton } from "./doorway.js";
import { otherVersions } from "./homework.js";
import { progress, records } from "./progress.js";
import { reasonChooser, reasonsButton } from "./reasons.js";

/** @typedef {import("../shared/board.js").Board} Board */

// An idle class sends nothing, so the page asks who has become idle.
const ASK_EVERY_MS = 15_000;

/** @param {Board} board */
async function keepAsking(board) {
  const ask = () => board.lost || board.channel.request("catch up", {}, board.scene.revision);
  setInterval(ask, ASK_EVERY_MS);
}

function phoneLink() {
  return h("a", { href: `${location.pathname.replace(/\/$/, "")}/phone` }, "On your phone");
}

function isPhone() {
  return matchMedia("(max-width: 600px)").matches;
}

/** @param {Board} board */
function stepChooser(board) {
  const { roundId, step, heldFrom } = board.scene;
  /** @type {string[]} */
  const steps = board.scene.progress.steps;
  /** @type {[number, string][]} */
  const options = steps.map((title, n) => {
    const isHeld = n >= (heldFrom ?? steps.length);
    return [n, `${n + 1}. ${title}${isHeld ? " (after the reveal)" : ""}`];
  });
  const go = (/** @type {number} */ to) => board.send("go", { round_id: roundId, step: to });
  return steps.length > 0 && select("Move everyone to", options, step, go);
}

/** @param {Board} board */
function view(board) {
  const { title, code, here, removed, projected } = board.scene;
  /** @type {(action: string, pupil: number, out: boolean) => () => unknown} */
  const send = (action, pupil, out) => () => board.send(action, { code, pupil, out });
  /** @type {import("./progress.js").Actions} */
  const actions = ({ id, leftOut, versions }) => [
    otherVersions(board, { id, versions }, { code }),
    button(leftOut ? "Count again" : "Leave out", send("leave out", id, !leftOut), { once: true }),
    button("Remove seat", send("remove", id, true), { once: true }),
  ];
  const giveBack = (/** @type {{ id: number, label: string }} */ { id, label }) =>
    h(
      "div.kw-row",
      { key: id },
      button("Give it back", send("remove", id, false), { once: true }),
      h("bdi", null, label),
    );
  const head = [
    h("h2", null, title),
    h("p", null, h("b", null, `${here} here`), ` of ${board.scene.progress.pupils.length}`),
  ];
  // The laptop's screen may be the projector's too, so nothing shows until it is asked for.
  if (board.local.isCovered) {
    return card(
      "Who needs help",
      h("p", null, "This page shows names and answers. Is it off the projector?"),
      h(
        "div.kw-row",
        null,
        button("Yes, show it", () => board.set({ isCovered: false })),
        phoneLink(),
      ),
    );
  }
  return [
    h("div.kw-row.kw-desk-head", null, head, h("div.kw-row", null, doorway(board))),
    h(
      "div.kw-row.kw-desk-controls",
      null,
      stepChooser(board),
      pauseButton(board),
      projected && reasonsButton(board),
    ),
    projected && reasonChooser(board, projected),
    progress(board, actions, [
      removed.length > 0 && card("Removed seats", removed.map(giveBack)),
      records(board, { code }),
      !isPhone() && h("p", null, phoneLink()),
    ]),
  ];
}

overSocket(
  widget({
    label: "Who needs help",
    local: () => ({ isCovered: !isPhone() }),
    open: keepAsking,
    view,
  }),
);
