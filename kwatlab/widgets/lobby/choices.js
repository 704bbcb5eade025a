// The host's choices in the lobby. Everyone else can read them.

import { ruleFields } from "../kwat/rules.js";
import { checkbox, fold, select, textField } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { capitalised } from "../shared/numbers.js";

/** @typedef {import("../shared/board.js").Board} Board */

const CLOCKS = [15, 30, 60, 120];
const NONE = "";
/** @type {Record<string, string>} */
const LABELS = { must_write: "Must write: no miss by choice while a cell allows the total" };

/** @param {Board} board */
export function choices(board) {
  const { isHost, game, games, seats, starter } = board.scene;
  const rules = fold(board, "rules", "House rules and options", () =>
    h("div.kw-stack.kw-lobby-rules", null, options(board), houseRules(board)),
  );
  if (!isHost) return rules;
  const starters = seats.map((/** @type {any} */ { name }, /** @type {number} */ n) => [n, name]);
  const switchTo = (/** @type {string} */ name) => {
    board.local.edited = null;
    board.send("game", { name });
  };
  return h(
    "div.kw-card.kw-stack",
    null,
    h(
      "div.kw-row",
      null,
      Object.keys(games).length > 1 && select("Game", Object.entries(games), game, switchTo),
      select("Who starts", [[NONE, "Drawn by lot"], ...starters], starter ?? NONE, (seat) =>
        board.send("starter", { seat: seat === NONE ? null : seat }),
      ),
    ),
    rules,
  );
}

/**
 * A disabled fieldset would also stop a guest from opening the folds inside it.
 * @param {Board} board
 */
export function lockForGuests({ root, scene }) {
  const controls = root.querySelectorAll(
    ".kw-lobby-rules :is(input, select, button):not(.kw-fold)",
  );
  for (const control of controls) control.toggleAttribute("disabled", !scene.isHost);
}

/**
 * The rules as the host has typed them. Python's may be tidier, and so would undo a half-made edit.
 * @param {Board} board
 * @returns {Record<string, string> | undefined}
 */
function editedRules({ local, scene }) {
  return local.edited?.game === scene.game ? local.edited.rules : undefined;
}

/**
 * Sends the rules that are being edited, and says whether the table now has them.
 * @param {Board} board
 */
export async function sendRules(board) {
  const rules = editedRules(board);
  if (!rules) return true;
  const { error } = await board.send("rules", { rules });
  return !error;
}

/** @param {Board} board */
function options(board) {
  const { clock, awatese, counts_cards } = board.scene.options;
  const set = (/** @type {object} */ change) =>
    board.send("options", { clock, awatese, counts_cards, ...change });
  /** @type {import("../shared/controls.js").Options} */
  const clocks = CLOCKS.map((seconds) => [seconds, `${seconds} seconds, then a bot moves`]);
  const game = board.kit.ownGame || board.scene.game;
  return [
    h(
      "div.kw-row",
      null,
      select("Turn clock", [[NONE, "None"], ...clocks], clock ?? NONE, (seconds) =>
        set({ clock: seconds || null }),
      ),
    ),
    game === "kwat" &&
      checkbox("In Awatese: call each roll by its words", awatese, (on) => set({ awatese: on })),
    game === "qwinto-cards" &&
      checkbox("Count cards: show what may still be drawn", counts_cards, (on) =>
        set({ counts_cards: on }),
      ),
  ];
}

/** @param {Board} board */
function houseRules(board) {
  const rules = {
    ...(editedRules(board) ?? board.scene.rules),
    players: board.scene.rules.players,
  };
  const set = (/** @type {string} */ rule, /** @type {any} */ value) =>
    board.set({
      edited: {
        game: board.scene.game,
        rules: { ...(editedRules(board) ?? rules), [rule]: String(value) },
      },
    });
  const isKwat = board.scene.game === "kwat" && !board.kit.ownGame;
  const fields = isKwat ? ruleFields(rules, set, board) : plainFields(rules, set);
  const send = () => sendRules(board);
  const sendIfPressed = (/** @type {any} */ event) =>
    event.target.closest("button:not(.kw-fold)") && send();
  // A text field changes when it is left, so a number is not judged while it is half typed.
  return h("div.kw-stack", { onchange: send, onclick: sendIfPressed }, fields);
}

/**
 * @param {Record<string, string>} rules
 * @param {(rule: string, value: any) => void} set
 */
function plainFields(rules, set) {
  const { players, ...others } = rules;
  return Object.entries(others).map(([rule, text]) => {
    const label = LABELS[rule] ?? capitalised(rule.replaceAll("_", " "));
    return ["true", "false"].includes(text)
      ? checkbox(label, text === "true", (on) => set(rule, on))
      : h(
          "div.kw-row",
          null,
          textField(label, text, (typed) => set(rule, typed)),
        );
  });
}
