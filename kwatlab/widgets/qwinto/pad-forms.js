// The score pad's two forms: who plays, and a whole sheet as text. Python checks both.

import { button, fold, textField } from "../shared/controls.js";
import { h } from "../shared/dom.js";

/**
 * @typedef {import("../shared/board.js").Board} Board
 * @typedef {{ name: string, seat: number | null }} Player `seat` is whose sheet they keep.
 */

/** @param {Board} board */
export function playersFold(board) {
  return fold(board, "seating", "Players", () => playersForm(board), board.local.draftPlayers);
}

/** @param {Board} board */
function playersForm(board) {
  /** @type {Player[]} */
  const players =
    board.local.draftPlayers ??
    board.scene.names.map((/** @type {string} */ name, /** @type {number} */ seat) => ({
      name: name === `Player ${seat + 1}` ? "" : name,
      seat,
    }));
  const change = (/** @type {Player[]} */ draftPlayers) => board.set({ draftPlayers });
  const rows = players.map((player, place) =>
    h(
      "div.kw-row.kw-q-player",
      null,
      textField(
        `Name of player ${place + 1}`,
        player.name,
        (name) => change(players.map((one) => (one === player ? { ...one, name } : one))),
        { placeholder: `Player ${place + 1}`, unseenLabel: true, dir: "auto" },
      ),
      button("×", () => change(players.filter((one) => one !== player)), {
        class: "kw-quiet",
        "aria-label": `Remove player ${place + 1}`,
        off: players.length === 1,
      }),
    ),
  );
  function add() {
    change([...players, { name: "", seat: null }]);
    board.focus(".kw-q-player:last-child input");
  }
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    const [names, seats] = [players.map(({ name }) => name), players.map(({ seat }) => seat)];
    const { error, stale } = await board.send("players", { names, seats });
    if (error || stale) return;
    board.set({ draftPlayers: null, seating: false, typed: {} });
    board.focus(".kw-q-numbers button");
  }
  return h(
    "form.kw-stack",
    { onsubmit },
    h("div.kw-stack", null, rows),
    h(
      "div.kw-row",
      null,
      button("Add a player", add, { off: players.length >= board.kit.mostPlayers }),
      h("button.kw-button", { type: "submit" }, "Keep these players"),
    ),
  );
}

/** @param {Board} board */
export function typingFold(board) {
  const isBegun = Object.keys(board.local.typed).length > 0;
  return fold(board, "typing", "Type in a whole sheet", () => typingForm(board), isBegun);
}

/**
 * Each field shows what is on the sheet in front, until something is typed in it.
 * @param {Board} board
 */
function typingForm(board) {
  const { sheets, seat } = board.scene;
  const { typed } = board.local;
  const colours = Object.keys(board.kit.paints);
  const key = (/** @type {string} */ part) => `${part}${seat || ""}`;
  /** @param {string} part A row's colour, or "misses". */
  function text(part) {
    /** @type {import("./sheet.js").Sheet} */
    const { values, misses } = sheets[seat];
    const row = values.filter((_, cell) => board.kit.cells[cell].row === part);
    const written = row.some(Boolean) ? row.map((value) => value ?? "-").join(" ") : "";
    return typed[key(part)] ?? (part === "misses" ? String(misses || "") : written);
  }
  const field = (/** @type {string} */ label, /** @type {string} */ part, options = {}) => {
    const keep = (/** @type {string} */ now) =>
      board.set({ typed: { ...typed, [key(part)]: now } });
    return h("div.kw-row", null, textField(label, text(part), keep, options));
  };
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    const sent = [...colours, "misses"].map(key);
    const reply = await board.send("type in", { rows: colours.map(text), misses: text("misses") });
    const left = Object.entries(board.local.typed).filter(([name]) => !sent.includes(name));
    if (!reply.error) board.set({ typed: Object.fromEntries(left) });
  }
  return h(
    "form.kw-stack",
    { onsubmit },
    h("p.kw-hint", null, "Nine cells to a row, with - for an empty one: 2 4 - 6 7 - 9 11 -"),
    colours.map((colour) => field(`The ${colour} row`, colour)),
    field("Misses", "misses", { inputmode: "numeric" }),
    h("button.kw-button", { type: "submit" }, "Check and add up"),
  );
}
