// The host's choices in the lobby. Everyone else can read them.

import { ruleFields } from "../kwat/rules.js";
import { checkbox, fold, select, textField } from "../shared/controls.js";
import { h } from "../shared/dom.js";

/** @typedef {import("../shared/board.js").Board} Board */

const CLOCKS = [15, 30, 60, 120];
const NONE = "";

/** @param {Board} board */
export function choices(board) {
  const { isHost, game, games, seats, starter } = board.scene;
  const rules = fold(board, "rules", "House rules and options", () =>
    h("fieldset.kw-stack.kw-lobby-rules", { disabled: !isHost }, options(board), houseRules(board)),
  );
  if (!isHost) return rules;
  const starters = seats.map((/** @type {any} */ { name }, /** @type {number} */ n) => [n, name]);
  const switchTo = (/** @type {string} */ name) => {
    board.local.newRules = null;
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
 * Sends the rules that are being edited, and says whether the table now has them.
 * @param {Board} board
 */
export async function sendRules(board) {
  const rules = board.local.newRules;
  if (!rules) return true;
  const { error } = await board.send("rules", { rules });
  if (!error && board.local.newRules === rules) board.set({ newRules: null });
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
  const rules = board.local.newRules ?? board.scene.rules;
  const set = (/** @type {string} */ rule, /** @type {any} */ value) =>
    board.set({ newRules: { ...(board.local.newRules ?? rules), [rule]: String(value) } });
  const isKwat = board.scene.game === "kwat" && !board.kit.ownGame;
  const fields = isKwat ? ruleFields(rules, set, board) : plainFields(rules, set);
  // A text field changes when it is left, so a number is not judged while it is half typed.
  return h("div.kw-stack", { onchange: () => sendRules(board) }, fields);
}

/**
 * @param {Record<string, string>} rules
 * @param {(rule: string, value: any) => void} set
 */
function plainFields(rules, set) {
  return Object.entries(rules).map(([rule, text]) => {
    const label = rule[0].toUpperCase() + rule.slice(1).replaceAll("_", " ");
    return ["true", "false"].includes(text)
      ? checkbox(label, text === "true", (on) => set(rule, on))
      : h(
          "div.kw-row",
          null,
          textField(label, text, (typed) => set(rule, typed)),
        );
  });
}
