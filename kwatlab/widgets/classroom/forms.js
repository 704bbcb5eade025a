// Choosing a round.

import { ruleFields } from "../kwat/rules.js";
import { button, card, fold, select, textField } from "../shared/controls.js";
import { h } from "../shared/dom.js";

/**
 * @typedef {import("../shared/board.js").Board} Board
 * @typedef {import("../shared/dom.js").Props} Props
 */

/**
 * @param {Board} board
 * @param {string} nextTab
 * @param {Props} [props] For its button.
 */
export function roundForm(board, nextTab, props) {
  const { lessons } = board.kit;
  // The round, or a choice that was kept, may be for an own lesson that is no longer here.
  const plan = [board.local.plan, board.scene.plan].find((chosen) =>
    lessons.some(({ key }) => key === chosen?.lesson),
  ) ?? { lesson: lessons[0].key, rules: lessons[0].rules };
  const { lesson } = plan;
  // A plan leaves out the rules that do not apply, and the form may come to ask for them.
  const rules = plan.rules && { ...lessons.find((one) => one.key === lesson).rules, ...plan.rules };
  const choose = (/** @type {string} */ key) =>
    board.set({ plan: { lesson: key, rules: lessons.find((one) => one.key === key).rules } });
  const change = (/** @type {object} */ changes) =>
    board.set({ plan: { lesson, rules: { ...rules, ...changes } } });
  const set = (/** @type {string} */ rule, /** @type {any} */ to) => change({ [rule]: String(to) });
  async function start() {
    const { error } = await board.send("new round", { lesson, rules: rules ?? {} });
    if (!error) board.set({ plan: null, picked: null, tally: null, receipts: [], tab: nextTab });
  }
  const { about, fields } = lessons.find((one) => one.key === lesson);
  const hasTable = !fields && (lesson === "free" ? rules.dice === "kwat" : Boolean(rules));
  const titles = lessons.map(({ key, title }) => [key, title]);
  return card(
    "Lesson and rules",
    h(
      "div.kw-row.kw-lesson-choice",
      null,
      select("Lesson", titles, lesson, choose),
      hasTable &&
        textField("Players", rules.players, (to) => set("players", to), { inputmode: "numeric" }),
    ),
    lesson === "free" && freeFields(board, rules, change),
    hasTable && fold(board, "ruling", "Change the rules", () => ruleFields(rules, set, board)),
    about && h("p", null, about),
    fields && kindFields(board, fields, rules, set),
    h("div.kw-row", null, button("Start a new round", start, { once: true, ...props })),
    board.local.plan && h("p.kw-hint", null, "Your changes wait for this button."),
  );
}

/**
 * The fields of a round that is not a lesson, as `Field` in kinds.py describes them.
 * @param {Board} board
 * @param {{ rule: string, label: string, options: any[], when: string[] | null }[]} fields
 * @param {Record<string, string>} rules
 * @param {(rule: string, value: any) => void} set
 */
function kindFields(board, fields, rules, set) {
  const shown = fields.filter(({ when }) => !when || rules[when[0]] === when[1]);
  const own = shown.filter(({ label }) => label);
  const controls = own.map(({ rule, label, options }) =>
    options.length
      ? select(label, options, rules[rule], (to) => set(rule, to))
      : textField(label, rules[rule], (to) => set(rule, to)),
  );
  return [
    h("div.kw-row.kw-kind-fields", null, controls),
    own.length < shown.length && ruleFields(rules, set, board),
  ];
}

/**
 * @param {Board} board
 * @param {Record<string, string>} rules
 * @param {(changes: object) => void} change
 */
function freeFields({ kit }, { dice, event, tries, link = "" }, change) {
  const events = kit.freeEvents[dice];
  return h(
    "div.kw-row.kw-free-choice",
    null,
    select("Dice", kit.freeDice, dice, (to) =>
      change({ ...kit.freeTable, dice: to, event: "none" }),
    ),
    dice === "link" && textField("Paste the link", link, (to) => change({ link: to })),
    events &&
      select("Count", events, event === "none" ? events[0][0] : event, (to) =>
        change({ event: to }),
      ),
    textField("Rolls each", tries, (to) => change({ tries: to }), { inputmode: "numeric" }),
  );
}
