// Kwąt's part of the set-up form.

import { checkbox, fold, select, textField } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { designEditor, hasSeatTokens, revivalLabel } from "./design.js";

const WAYS_TO_ROLL = [
  ["true", "Both dice together"],
  ["false", "One die, then the other"],
];

/**
 * @param {Record<string, string>} rules
 * @param {(rule: string, value: any) => void} set
 * @param {import("../shared/board.js").Board} board
 */
export function ruleFields(rules, set, board) {
  const number = (/** @type {string} */ label, /** @type {string} */ rule) =>
    textField(label, rules[rule], (text) => set(rule, text), { inputmode: "numeric" });
  const limits = [...new Set(["0", "1", "2", "3", "4", "5", rules.pass_limit, "none"])].map(
    (limit) => [limit, { 0: "No passing", none: "No limit" }[limit] ?? `Up to ${limit}`],
  );
  return [
    h(
      "div.kw-row",
      null,
      !hasSeatTokens(rules) && number("Tokens each", "tokens"),
      number("Tokens in the pot", "pot"),
    ),
    h(
      "div.kw-row",
      null,
      select("Passes in a row", limits, rules.pass_limit, (limit) => set("pass_limit", limit)),
    ),
    "together" in rules &&
      h(
        "div.kw-row",
        null,
        select("Roll", WAYS_TO_ROLL, rules.together, (way) => set("together", way)),
      ),
    checkbox(revivalLabel(rules), rules.revive === "true", (on) => set("revive", on)),
    fold(board, "weights", "Weight the dice", () => [
      h("p.kw-hint", null, "A face of weight 2 comes up twice as often as a face of weight 1."),
      ["acting", "counting"].map((name) =>
        weightFields(board.kit.dice[name], rules[`${name}_weights`].split(","), (weights) =>
          set(`${name}_weights`, weights),
        ),
      ),
    ]),
    designEditor(board, board.kit.dice, rules, set),
  ];
}

/**
 * @param {import("../shared/dice.js").Face[]} faces
 * @param {string[]} weights
 * @param {(weights: string[]) => void} onChange
 */
function weightFields(faces, weights, onChange) {
  const fields = faces.map(({ name }, place) => {
    // Commas separate the weights, so one typed as a decimal mark is kept as a point.
    const type = (/** @type {string} */ text) =>
      onChange(weights.map((weight, n) => (n === place ? text.replaceAll(",", ".") : weight)));
    return textField(name, weights[place], type, { inputmode: "numeric" });
  });
  return h("div.kw-face-weights", null, fields);
}
