// An event built from menus: parts joined by "and" or "or", each of which "not" can turn round.

import { button, segments, select } from "../shared/controls.js";
import { h } from "../shared/dom.js";

/**
 * @typedef {{ key: string, name: string, numeric: boolean, values: string[] }} Menu
 * @typedef {{ subject: string, test: string, value: string, negated: boolean }} Clause
 * @typedef {{ join: string, clauses: Clause[] }} Condition
 * @typedef {import("../shared/controls.js").Options} Options
 */

/** @type {Options} */
const TESTS = [
  ["is", "is"],
  ["at least", "is at least"],
  ["at most", "is at most"],
  ["even", "is even"],
];
/** @type {Options} */
const JOINS = [
  ["and", "and"],
  ["or", "or"],
];

/**
 * The clause, changed as little as will make it fit a subject.
 * @param {Menu} menu
 * @param {Partial<Clause>} clause
 * @returns {Clause}
 */
function about({ key, numeric, values }, { test = "is", value = "", negated = false }) {
  return {
    subject: key,
    test: numeric ? test : "is",
    value: values.includes(value) ? value : (values[0] ?? ""),
    negated,
  };
}

/**
 * A condition with one more part, about something that it does not mention yet.
 * @param {Condition} condition
 * @param {Menu[]} menus
 * @param {Clause[]} [others]
 */
function extended({ join, clauses }, menus, others = []) {
  const usable = offered(menus);
  const used = [...clauses, ...others].map((clause) => clause.subject);
  const menu = usable.find(({ key }) => !used.includes(key)) ?? usable[0];
  return { join, clauses: [...clauses, about(menu, {})] };
}

/**
 * A hidden set-up has no values to offer until some have come up.
 * @param {Menu[]} menus
 */
function offered(menus) {
  return menus.filter(({ key, values }) => key === "same" || values.length);
}

/**
 * The event, and what is given, for a board with the action "build event".
 * @param {import("../shared/board.js").Board} board
 */
export function eventBuilders(board) {
  const { conditions, menus } = board.scene.sampler;
  const { event, given } = conditions;
  const build = (/** @type {object} */ changes) =>
    board.send("build event", { ...conditions, ...changes });
  const bounds = { menus, most: board.kit.mostClauses };
  return [
    conditionBuilder("The event", event, { ...bounds, fewest: 1 }, (to) => build({ event: to })),
    given.clauses.length
      ? conditionBuilder("Given that", given, { ...bounds, fewest: 0 }, (to) =>
          build({ given: to }),
        )
      : h(
          "div",
          null,
          button("+ given", () => build({ given: extended(given, menus, event.clauses) }), {
            once: true,
          }),
        ),
  ];
}

/**
 * @param {string} label
 * @param {Condition} condition
 * @param {{ menus: Menu[], fewest: number, most: number }} bounds Of the number of parts.
 * @param {(condition: Condition) => unknown} onChange
 */
export function conditionBuilder(label, condition, { menus, fewest, most }, onChange) {
  const { join, clauses } = condition;
  const rows = clauses.map((clause, place) => [
    place > 0 && segments("Joined by", JOINS, join, (to) => onChange({ join: to, clauses })),
    clauseRow(
      clause,
      offered(menus),
      (to) => onChange({ join, clauses: clauses.with(place, to) }),
      clauses.length > fewest &&
        (() => onChange({ join, clauses: clauses.filter((one) => one !== clause) })),
    ),
  ]);
  return h(
    "div.kw-builder",
    { role: "group", "aria-label": label },
    h("b.kw-hint", null, label),
    rows,
    clauses.length < most &&
      button("+ and, or", () => onChange(extended(condition, menus)), { once: true }),
  );
}

/**
 * @param {Clause} clause
 * @param {Menu[]} menus
 * @param {(clause: Clause) => unknown} onChange
 * @param {false | (() => unknown)} onRemove
 */
function clauseRow(clause, menus, onChange, onRemove) {
  const menuOf = (/** @type {string} */ key) => menus.find((menu) => menu.key === key) ?? menus[0];
  const { numeric, values } = menuOf(clause.subject);
  const edit = (/** @type {Partial<Clause>} */ changes) => onChange({ ...clause, ...changes });
  const unseen = { unseenLabel: true };
  /** @type {Options} */
  const subjects = menus.map(({ key, name }) => [key, name]);
  /** @type {Options} */
  const choices = values.map((value) => [value, value]);
  return h(
    "div.kw-clause",
    null,
    h(
      "div",
      null,
      button("not", () => edit({ negated: !clause.negated }), { "aria-pressed": clause.negated }),
      select(
        "About",
        subjects,
        clause.subject,
        (to) => onChange(about(menuOf(to), clause)),
        unseen,
      ),
      onRemove && button("✕", onRemove, { "aria-label": "Remove this part", once: true }),
    ),
    clause.subject !== "same" &&
      h(
        "div",
        null,
        numeric
          ? select("Test", TESTS, clause.test, (test) => edit({ test }), unseen)
          : h("span", null, "is"),
        clause.test !== "even" &&
          select("Value", choices, clause.value, (value) => edit({ value }), unseen),
      ),
  );
}
