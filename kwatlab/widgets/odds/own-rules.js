// The house rules of a game that the lab knows only through the protocol.

import { checkbox, textField } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { capitalised } from "../shared/numbers.js";

/**
 * @param {Record<string, number | boolean>} rules As they stand, which gives each one's type.
 * @param {Record<string, string>} typed
 * @param {(rule: string, value: string | boolean) => void} set
 */
export function ownRuleFields(rules, typed, set) {
  const fields = Object.entries(rules).map(([rule, value]) => {
    const label = capitalised(rule.replaceAll("_", " "));
    return typeof value === "boolean"
      ? checkbox(label, typed[rule] === "true", (on) => set(rule, on))
      : textField(label, typed[rule], (text) => set(rule, text));
  });
  return h("div.kw-row", null, fields);
}
