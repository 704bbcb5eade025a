// Setting up a game: who plays, who starts, and the game's own rules. Python checks it all.

import { button, card, select, textField } from "../shared/controls.js";
import { h } from "../shared/dom.js";

/**
 * @typedef {import("../shared/board.js").Board} Board
 * @typedef {object} Draft
 * @property {Record<string, string>} rules As typed.
 * @property {{ name: string, bot: string }[]} players Clockwise.
 * @property {string} custom
 * @property {boolean} ownCustom
 * @property {number} starter
 * @typedef {(rules: Record<string, string>, set: (rule: string, value: any) => void) =>
 *   import("../shared/dom.js").Child} RuleFields
 */

const HUMAN = "human";
const BY_LOT = "by lot";
const OWN = "own";
const CUSTOMS = [
  ["oldest", "The oldest"],
  ["youngest", "The youngest"],
  ["tallest", "The tallest"],
  [BY_LOT, "Drawn by lot"],
  ["", "We choose"],
  [OWN, "A custom of our own"],
];

/** @param {Board} board */
export function openSetup(board) {
  const { rules, names, bots, custom } = board.scene;
  const typed = Object.entries(rules).map(([rule, value]) => [rule, String(value ?? "none")]);
  const draft = {
    rules: Object.fromEntries(typed),
    players: names.map((name, seat) => ({
      name: name === defaultName(seat) ? "" : name,
      bot: bots[seat] ?? HUMAN,
    })),
    custom: custom || (board.kit.usualCustom ?? ""),
    ownCustom: !CUSTOMS.some(([known]) => known === custom),
    starter: 0,
  };
  board.set({ draft, autoplay: false });
  board.focus(".kw-setup input");
}

/** @param {Board} board */
function closeSetup(board) {
  board.set({ draft: null, botsWait: false });
  board.focus(".kw-primary");
}

/** @param {number} seat */
function defaultName(seat) {
  return `Player ${seat + 1}`;
}

/**
 * @param {Board} board
 * @param {RuleFields} ruleFields
 */
export function setupForm(board, ruleFields) {
  /** @type {Draft} */
  const draft = board.local.draft;
  /** @param {Event} event */
  async function start(event) {
    event.preventDefault();
    const { error } = await board.send("set up", {
      rules: { ...draft.rules, players: String(draft.players.length) },
      names: draft.players.map(({ name }) => name),
      bots: draft.players.map(({ bot }) => bot),
      custom: draft.custom,
      starter: draft.starter,
    });
    if (!error) closeSetup(board);
  }
  const setRule = (/** @type {string} */ rule, /** @type {any} */ value) =>
    edit(board, draft.rules, { [rule]: String(value) });
  return h(
    "form.kw-setup.kw-stack",
    { onsubmit: start },
    h(
      "div.kw-columns",
      null,
      card(
        "Players",
        playerFields(board, draft),
        draft.players.length > 1 && starterFields(board, draft),
      ),
      card("Rules", ruleFields({ ...draft.rules, players: String(draft.players.length) }, setRule)),
    ),
    h(
      "div.kw-row.kw-setup-end",
      null,
      h("button.kw-button.kw-primary", { type: "submit" }, "Start the game"),
      button("Cancel", () => closeSetup(board)),
    ),
  );
}

/**
 * @param {Board} board
 * @param {object} part A part of the draft.
 * @param {object} changes
 */
function edit(board, part, changes) {
  Object.assign(part, changes);
  board.draw();
}

/**
 * @param {Board} board
 * @param {Draft} draft
 */
function playerFields(board, draft) {
  const { players } = draft;
  const [fewest, most] = board.kit.seats;
  const bots = Object.entries(board.kit.bots);
  const seated = bots.filter(([bot]) => players.some((player) => player.bot === bot));
  const kinds = [[HUMAN, "Person"], ...bots.map(([bot, { label }]) => [bot, label])];
  /** @param {number} seat */
  function remove(seat) {
    const starter = seat === draft.starter ? 0 : draft.starter - (seat < draft.starter);
    edit(board, draft, { players: players.filter((_, other) => other !== seat), starter });
  }
  const rows = players.map((player, seat) =>
    h(
      "div.kw-row.kw-player",
      null,
      textField(
        `Name of player ${seat + 1}`,
        player.name,
        (name) => edit(board, player, { name }),
        {
          placeholder: defaultName(seat),
          unseenLabel: true,
          dir: "auto",
        },
      ),
      select(`Player ${seat + 1} is a`, kinds, player.bot, (bot) => edit(board, player, { bot }), {
        unseenLabel: true,
      }),
      button("×", () => remove(seat), {
        class: "kw-quiet",
        "aria-label": `Remove player ${seat + 1}`,
        off: players.length <= fewest,
      }),
    ),
  );
  const add = () => edit(board, draft, { players: [...players, { name: "", bot: HUMAN }] });
  return [
    h("p.kw-hint", null, "List them clockwise, in the order of play."),
    h("div.kw-stack", null, rows),
    seated.map(([, { label, does }]) => h("p.kw-hint", null, h("b", null, `${label}. `), does)),
    h("div", null, button("Add a player", add, { off: players.length >= most })),
  ];
}

/**
 * @param {Board} board
 * @param {Draft} draft
 */
function starterFields(board, draft) {
  const names = draft.players.map(({ name }, seat) => [seat, name || defaultName(seat)]);
  const choose = (/** @type {string} */ custom) =>
    edit(board, draft, { ownCustom: custom === OWN, custom: custom === OWN ? "" : custom });
  return [
    h(
      "div.kw-row",
      null,
      select("Who starts", CUSTOMS, draft.ownCustom ? OWN : draft.custom, choose),
      draft.custom !== BY_LOT &&
        select("That is", names, draft.starter, (starter) => edit(board, draft, { starter })),
    ),
    draft.ownCustom &&
      h(
        "div.kw-row",
        null,
        textField("They start as the…", draft.custom, (custom) => edit(board, draft, { custom }), {
          placeholder: "last to have a birthday",
        }),
      ),
  ];
}
