// Taking a redesigned Kwąt to the pages that study it.

import { h } from "../shared/dom.js";
import { designChanges, hasSeatTokens } from "./design.js";

/**
 * Links that carry the design, for a board on the Kwąt dashboard. Elsewhere there are no such pages.
 * @param {Record<string, any>} rules
 */
export function designLinks(rules) {
  const changesFaces = designChanges(rules).length > 0;
  const onDashboard = location.pathname.endsWith("/voila/render/dashboards/kwat.ipynb");
  if (!onDashboard || !(changesFaces || hasSeatTokens(rules))) return null;
  const { together: _, ...table } = rules;
  // The explorer draws only tiny tables, so it is given the faces alone.
  const faces = { acting_effects: rules.acting_effects, counting_amounts: rules.counting_amounts };
  return h(
    "nav.kw-row",
    { "aria-label": "Study your design" },
    h("b", { style: { width: "100%" } }, "Is your design fair?"),
    link("Odds lab", "odds.ipynb", { ...table, bots: "roller" }, "a."),
    changesFaces && link("Markov explorer", "markov.ipynb", faces),
    link("Lesson 10", "../lessons/10-seats.ipynb", table),
  );
}

/**
 * @param {string} label
 * @param {string} page
 * @param {Record<string, any>} settings
 */
function link(label, page, settings, prefix = "") {
  const query = new URLSearchParams({ v: "1" });
  for (const [name, value] of Object.entries(settings)) {
    query.set(prefix + name, String(value ?? "none"));
  }
  return h(
    "a.kw-button",
    { href: `${page}?${query}`, style: { "text-decoration": "none" } },
    label,
  );
}
