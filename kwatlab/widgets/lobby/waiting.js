// The lobby: friends take seats under their names, while the host sets the game up.

import { overSocket } from "../hosts/socket.js";
import { widget } from "../shared/board.js";
import { button, card, select, textField } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { choices, lockForGuests, sendRules } from "./choices.js";
import { invitation, trouble } from "./invitation.js";

/**
 * @typedef {import("../shared/board.js").Board} Board
 * @typedef {{ name: string, bot: string | null, here: boolean, isMine: boolean }} Seat
 */

/** @param {Board} board */
function view(board) {
  const { isHost, door, game, games } = board.scene;
  const title = h("h1.kw-lobby-title", null, `A table for ${games[game]}`);
  if (!isHost) {
    return h(
      "div.kw-stack.kw-lobby-guest",
      null,
      title,
      welcome(board),
      seats(board),
      choices(board),
    );
  }
  return [
    title,
    trouble(board.scene),
    h(
      "div.kw-columns.kw-lobby",
      null,
      invitation(board, door),
      h("div.kw-stack", null, seats(board), choices(board)),
    ),
  ];
}

/** @param {Board} board */
function mySeat({ scene }) {
  return scene.seats.find((/** @type {Seat} */ one) => one.isMine);
}

/** @param {Board} board */
function isFull({ scene }) {
  return scene.seats.every((/** @type {Seat} */ one) => !one.bot);
}

/** @param {Board} board */
function welcome(board) {
  const mine = mySeat(board);
  const say = (/** @type {import("../shared/dom.js").Child} */ heading, advice = "") =>
    h(
      "div.kw-felt.kw-lobby-welcome",
      { tabindex: -1 },
      h("h2", null, heading),
      h("p", null, advice),
    );
  if (mine) {
    const heading = ["You have a seat, ", h("bdi", null, mine.name)];
    return say(heading, "The game opens here when the host starts it.");
  }
  if (isFull(board))
    return say("The table is full", "Ask the host to add a seat, or stay and watch.");
  return h("div.kw-card", null, nameForm(board, "Your name", "kw-primary"));
}

/**
 * @param {Board} board
 * @param {string} label
 * @param {string} [look]
 */
function nameForm(board, label, look) {
  /** @param {Event} event */
  async function sit(event) {
    event.preventDefault();
    const { error } = await board.send("sit", { name: board.local.typedName });
    board.focus(error ? ".kw-lobby-name input" : ".kw-lobby-welcome, .kw-primary");
  }
  return h(
    "form.kw-row.kw-lobby-name",
    { onsubmit: sit },
    textField(label, board.local.typedName, (typedName) => board.set({ typedName }), {
      dir: "auto",
      autocapitalize: "words",
      enterkeyhint: "go",
    }),
    h("button.kw-button", { type: "submit", class: look }, "Take a seat"),
  );
}

/** @param {Board} board */
function seats(board) {
  const { isHost, sizes, seats: all } = board.scene;
  const place = sizes.indexOf(all.length);
  const resize = (/** @type {string} */ label, /** @type {number} */ size, off = false) =>
    button(label, () => board.send("seats", { seats: size }), { off: off || !size });
  async function start() {
    if (await sendRules(board)) board.send("start");
  }
  const rows = all.map((/** @type {Seat} */ one, /** @type {number} */ n) =>
    seatRow(board, one, n),
  );
  return card(
    "At the table",
    h("ol.kw-lobby-seats", null, rows),
    !isFull(board) &&
      h("p.kw-hint", null, "Bots play in any seats that stay free. ", isHost && aboutBots(board)),
    isHost && [
      !mySeat(board) && !isFull(board) && nameForm(board, "Your name, if you play too"),
      h(
        "div.kw-row",
        null,
        sizes.length > 1 && [
          resize("Add a seat", sizes[place + 1]),
          resize("Remove a seat", sizes[place - 1], isFull(board)),
        ],
        button("Start the game", start, { class: "kw-primary kw-lobby-start" }),
      ),
    ],
  );
}

/** @param {Board} board */
function aboutBots({ kit, scene }) {
  const seated = new Set(scene.seats.map((/** @type {Seat} */ one) => kit.bots[one.bot ?? ""]));
  return [...seated].map((bot) => bot?.does && [h("b", null, `${bot.label}. `), bot.does, " "]);
}

/**
 * @param {Board} board
 * @param {Seat} seat
 * @param {number} place
 */
function seatRow(board, { name, bot, here, isMine }, place) {
  const { isHost } = board.scene;
  if (bot) {
    const bots = Object.entries(board.kit.bots);
    const choose = (/** @type {string} */ other) => board.send("bot", { seat: place, bot: other });
    return h(
      "li.kw-lobby-free",
      null,
      h("i.kw-disc", { "aria-hidden": true }),
      h("span", null, "Free seat"),
      isHost &&
        bots.length > 1 &&
        select(
          `The bot in seat ${place + 1}`,
          bots.map(([key, { label }]) => [key, label]),
          bot,
          choose,
          { unseenLabel: true },
        ),
    );
  }
  const leave = () => (isMine ? board.send("stand up") : board.send("remove", { name }));
  return h(
    "li",
    { key: name },
    h("i.kw-token", { "aria-hidden": true }, [...name][0].toUpperCase()),
    h("span", null, h("b", null, h("bdi", null, name)), isMine ? " (you)" : !here && " (away)"),
    (isMine || isHost) &&
      button("×", leave, {
        class: "kw-quiet",
        "aria-label": isMine ? "Give up my seat" : `Take ${name} off the table`,
      }),
  );
}

overSocket(
  widget({ label: "Lobby", local: () => ({ typedName: "" }), view, afterDraw: lockForGuests }),
);
