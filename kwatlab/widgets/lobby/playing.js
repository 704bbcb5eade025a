// A game among friends: the table from one seat, with the host's controls round it.

import { overSocket } from "../hosts/socket.js";
import { widget } from "../shared/board.js";
import { askFirst, button, fold } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { seat } from "../table/main.js";
import { invitation, trouble } from "./invitation.js";

/**
 * @typedef {import("../shared/board.js").Board} Board
 * @typedef {{ name: string, here: boolean, hasBot: boolean, isOffered: boolean,
 *   isMine: boolean }} Person
 */

/** @param {Board} board */
function view(board) {
  const { friends } = board.scene;
  /** @type {Person[]} */
  const people = friends.people;
  const isSeated = people.some((one) => one.isMine);
  const gone = people.filter((one) => !one.here && !one.hasBot && !one.isMine);
  const offered = isSeated ? [] : people.filter((one) => one.isOffered);
  return [
    h(
      "div.kw-stack.kw-friends-news",
      { role: "status" },
      trouble(friends),
      claims(board),
      !isSeated && !friends.isHost && offered.length === 0 && watching(board),
      offered.map(({ name }) =>
        news(
          [h("bdi", null, name), "’s seat is free."],
          button(`I am ${name}`, () => board.send("claim seat", { name })),
        ),
      ),
    ),
    h("div.kw-stack", null, seat.view(board)),
    friends.isHost && [
      !friends.isPlaying &&
        h(
          "div",
          null,
          button("Change the players or the game", () => board.send("end game")),
        ),
      fold(board, "hosting", "Host", () => hostControls(board, people)),
      h(
        "div.kw-stack.kw-friends-news.kw-friends-gone",
        { role: "status" },
        // The open fold has the same buttons, and these would float over them.
        friends.isPlaying &&
          !board.local.hosting &&
          gone.map((one) => news([h("bdi", null, one.name), " is away."], botButton(board, one))),
      ),
    ],
  ];
}

/**
 * @param {import("../shared/dom.js").Child} text
 * @param {import("../shared/dom.js").Child} [control]
 */
function news(text, control) {
  return h("div.kw-row.kw-friends-note", null, h("p", null, text), control);
}

/**
 * Whoever claims a seat sees its hand, so everyone is told.
 * @param {Board} board
 */
function claims(board) {
  /** @type {{ name: string, byHost: boolean }[]} */
  const all = board.scene.friends.claims;
  if (all.length === 0) board.local.claimsRead = 0;
  const read = board.local.claimsRead ?? 0;
  return all.slice(read, read + 1).map(({ name, byHost }) =>
    news(
      [h("bdi", null, name), `’s seat has moved to ${byHost ? "the host’s" : "another"} device.`],
      button("OK", () => board.set({ claimsRead: read + 1 })),
    ),
  );
}

/** @param {Board} board */
function watching(board) {
  return (
    !board.local.isWatching &&
    news(
      "The game has started and the table is full, so you are watching. " +
        "If one of these seats is yours, ask the host to free it.",
      button("Watch", () => board.set({ isWatching: true })),
    )
  );
}

/**
 * @param {Board} board
 * @param {Person} person
 */
function botButton(board, { name, hasBot }) {
  const label = hasBot ? "A bot is in" : "Put a bot in";
  return button(label, () => board.send("put a bot in", { name }), {
    off: hasBot,
    "aria-label": `${label} for ${name}`,
  });
}

/**
 * @param {Board} board
 * @param {Person[]} people
 */
function hostControls(board, people) {
  const { door, isPlaying } = board.scene.friends;
  const ending = { ask: "End the game…", no: "Play on", yes: "End it for everyone" };
  const rows = people.map((one) =>
    h(
      "div.kw-row",
      null,
      h("b.kw-friends-name", null, h("bdi", null, one.name)),
      botButton(board, one),
      !one.here &&
        button(
          one.isOffered ? "Free for another phone" : "Free the seat",
          () => board.send("offer seat", { name: one.name }),
          { off: one.isOffered },
        ),
    ),
  );
  return [
    isPlaying && [
      rows,
      h(
        "p.kw-hint",
        null,
        "A bot plays until its person is back. Free a seat for someone who has changed phones. " +
          "Everyone is told when it is taken.",
      ),
      h(
        "div.kw-row",
        null,
        askFirst(board, "ending", ending, () => board.send("end game")),
      ),
    ],
    invitation(board, door),
  ];
}

overSocket(widget({ ...seat, view }));
