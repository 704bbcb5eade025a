// Choosing a round, and taking in codes and files.

import { ruleFields } from "../kwat/rules.js";
import { button, card, select, textField } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { uploadButton } from "../shared/files.js";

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
  const plan = board.local.plan ?? board.scene.plan;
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
    hasTable && ruleFields(rules, set, board),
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
    h("div.kw-row", null, controls),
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

/**
 * @param {Board} board
 * @param {Props} [props] For its button.
 */
export function handInForm(board, props) {
  const { codes = "", receipts = [] } = board.local;
  async function add() {
    board.set({ receipts: [] });
    const reply = await board.send("add codes", { text: codes });
    // What was refused stays in the box, to be mended.
    if (reply.receipts) board.set({ codes: reply.refused.join("\n") });
  }
  const oninput = (/** @type {any} */ event) => board.set({ codes: event.target.value });
  const taken = receipts.filter((receipt) => receipt.taken).length;
  return card(
    "Result codes and answer files",
    h(
      "label.kw-field.kw-codes",
      null,
      h("span", null, "Codes, one on each line"),
      h("textarea", { rows: 4, value: codes, oninput, spellcheck: "false", maxlength: 50_000 }),
    ),
    h(
      "div.kw-row",
      null,
      button("Add codes", add, { once: true, ...props }),
      uploadButton(board, {
        label: "Add answer files",
        action: "add file",
        accept: ".json",
        mostBytes: board.kit.mostBytes,
        many: true,
      }),
    ),
    h(
      "div.kw-receipts",
      { role: "status" },
      taken > 0 && h("p", null, `✓ ${taken} counted.`),
      receipts.map(
        (one) =>
          !one.taken && h("p", null, "✗ ", h("b", null, h("bdi", null, one.name)), " ", one.text),
      ),
    ),
  );
}

/**
 * @param {Board} board
 * @param {any} reply
 */
export function keepReceipts(board, { receipts }) {
  if (receipts) board.set({ receipts: [...(board.local.receipts ?? []), ...receipts] });
}
