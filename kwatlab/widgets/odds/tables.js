// Changing the table, in one of the odds lab's set-ups or in both.

import { designChanges } from "../kwat/design.js";
import { ruleFields } from "../kwat/rules.js";
import { button, select } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { ownRuleFields } from "./own-rules.js";

/** @typedef {import("../shared/board.js").Board} Board */

const TOKENS = [...Array.from({ length: 15 }, (_, n) => n + 1), 20, 50, 100];

/**
 * Whether one set of controls serves all the set-ups.
 * @param {Board} board
 */
export function sharesTable({ scene, local }) {
  const tables = new Set(scene.setups.map(({ rules }) => JSON.stringify(rules)));
  const same = tables.size === 1 && isOneGame(scene.setups);
  return scene.setups.length === 1 || (same && !local.apart);
}

/** @param {{ ownGame: string | null }[]} setups */
export function isOneGame(setups) {
  return new Set(setups.map(({ ownGame }) => ownGame?.split(",")[0])).size === 1;
}

/**
 * @param {Board} board
 * @param {number[]} places The set-ups that these controls change.
 */
export function tableControls(board, places) {
  const { rules, ownGame } = board.scene.setups[places[0]];
  if (Object.keys(rules).length === 0) return null;
  if (board.local.draft?.place === places[0]) return rulesForm(board, places);
  const choice = (/** @type {string} */ label, /** @type {string} */ rule, numbers) => {
    const options = [...new Set([...numbers, rules[rule]])].sort((a, b) => a - b);
    const change = (n) =>
      board.send("rules", { places, rules: { [rule]: String(n), seat_tokens: "none" } });
    return select(
      label,
      options.map((n) => [n, String(n)]),
      rules[rule],
      change,
    );
  };
  const [fewest, most] = board.kit.seats;
  const seats = Array.from({ length: most - fewest + 1 }, (_, n) => fewest + n);
  const open = () => {
    const typed = Object.entries(rules).map(([rule, value]) => [rule, String(value ?? "none")]);
    board.set({ draft: { place: places[0], rules: Object.fromEntries(typed) } });
    board.focus(".kw-odds-rules input");
  };
  return h(
    "div.kw-row.kw-odds-table",
    null,
    !ownGame && choice("Players", "players", seats),
    !ownGame && !rules.seat_tokens && choice("Tokens each", "tokens", TOKENS),
    button("House rules", open, { "data-place": places[0] }),
  );
}

/**
 * @param {Board} board
 * @param {number[]} places
 */
function rulesForm(board, places) {
  const { draft } = board.local;
  const setup = board.scene.setups[places[0]];
  const set = (/** @type {string} */ rule, /** @type {any} */ value) =>
    board.set({ draft: { ...draft, rules: { ...draft.rules, [rule]: String(value) } } });
  const close = () => {
    board.set({ draft: null });
    board.focus(`[data-place="${places[0]}"]`);
  };
  const apply = async (/** @type {Event} */ event) => {
    event.preventDefault();
    const reply = await board.send("rules", { places, rules: draft.rules });
    if (!reply.error) close();
  };
  // How the dice are thrown cannot change the odds, so the form leaves that out.
  const { together: _, ...rules } = draft.rules;
  return h(
    "form.kw-stack.kw-odds-rules",
    { onsubmit: apply },
    setup.ownGame ? ownRuleFields(setup.rules, draft.rules, set) : ruleFields(rules, set, board),
    h(
      "div.kw-row",
      null,
      h("button.kw-button", { type: "submit" }, "Use these rules"),
      button("Cancel", close),
    ),
  );
}

/**
 * A table in a few words, with any house rules.
 * @param {Record<string, any>} rules
 */
export function describeTable(rules) {
  const weighted = [rules.acting_weights, rules.counting_weights].some((w) => new Set(w).size > 1);
  const limit = rules.pass_limit;
  const passing = { 0: "no passing", null: "endless passing" }[limit] ?? `pass limit ${limit}`;
  const tokens = rules.seat_tokens?.join(" / ") ?? `${rules.tokens} each`;
  const parts = [`${rules.players} players with ${tokens}`, `pot ${rules.pot}`, passing];
  return [...parts, rules.revive && "revival", weighted && "weighted dice", ...designChanges(rules)]
    .filter(Boolean)
    .join(", ");
}
