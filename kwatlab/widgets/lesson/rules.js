// The rules, one at a time, each with an example that the pupil rolls. Nothing here is stored.

import { kwatTable, roster } from "../kwat/table.js";
import { rowsOf } from "../qwinto/sheet.js";
import { button, fold, moveByArrows } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { guideOf } from "./guide.js";
import { draft, feltDice } from "./parts.js";
import { faceKey } from "./trials.js";
import { withTerms, wordList } from "./words.js";

/**
 * @typedef {import("./parts.js").Board} Board
 * @typedef {import("./parts.js").Part} Part
 * @typedef {{ at: number, rolled: boolean, written: number | "miss" | null }} Place
 */

/** @type {{ rolled: boolean, written: number | "miss" | null }} */
const UNPLAYED = { rolled: false, written: null };
const START = { at: 0, ...UNPLAYED };

/**
 * @param {Board} board
 * @param {Part} part
 */
export function rulesByExample(board, part) {
  const guide = guideOf(board);
  const rules = guide.rules[part.key];
  if (!rules) return h("p", { role: "status" }, "One moment.");
  const [place, edit] = draft(board, part, START);
  const { at, rolled } = place;
  const rule = rules[at];
  const inPart = `[data-part="${CSS.escape(part.key)}"]`;
  const turnTo = (/** @type {number} */ to) => {
    edit({ at: to, ...UNPLAYED });
    /** @type {HTMLElement | null} */
    const onward = board.root.querySelector(`${inPart} .kw-rule-on`);
    onward?.focus({ preventScroll: true });
    board.root.querySelector(`${inPart} .kw-rule`)?.scrollIntoView({ block: "nearest" });
  };
  const write = (/** @type {number | "miss"} */ written) => {
    edit({ written });
    board.focus(`${inPart} .kw-rule-on`);
  };

  const throwId = rolled ? at + 1 : null;
  const table = rolled ? rule.after : rule.before;
  const picture = rule.values
    ? sheet(guide.sheet, rule, place, write)
    : table && [kwatTable(table, throwId), roster(table)];
  const looks = rule.dice.map((/** @type {string[]} */ [look]) => look);
  const faces = rolled ? rule.dice.map((/** @type {string[]} */ [, face]) => face) : null;
  const [label, press] = nextMove(rules, place, { edit, turnTo, write });
  const isOver = rolled && at === rules.length - 1 && (!rule.values || place.written !== null);
  const controls = [
    looks.length > 0 && feltDice(board, looks, faces, throwId),
    h("p.kw-lesson-story", { role: "status" }, story(rule, place)),
    h(
      "div.kw-row.kw-rule-buttons",
      null,
      button(label, press, { class: ["kw-rule-on", !isOver && "kw-primary"], once: true }),
      at > 0 && button("Previous rule", () => turnTo(at - 1), { class: "kw-quiet" }),
    ),
  ];
  return [
    h(
      "p.kw-rule",
      { "aria-live": "polite" },
      rules.length > 1 && h("b.kw-rule-number", null, `${at + 1} of ${rules.length}`),
      " ",
      rule.text,
    ),
    h(
      "div.kw-columns.kw-lesson-play.kw-rule-play",
      null,
      picture && h("div.kw-stack", null, picture),
      h("div.kw-stack", null, controls),
    ),
    !rule.values && faceKey(board, guide.dice),
  ];
}

/**
 * Whether the step on screen has rules that the pupil has not been through.
 * @param {Board} board
 */
export function hasUnreadRules(board) {
  return board.scene.body.some((/** @type {Part} */ part) => {
    const rules = part.kind.endsWith("Rules") && guideOf(board).rules[part.key];
    const [{ at, rolled }] = draft(board, part, START);
    return rules && !(rolled && at === rules.length - 1);
  });
}

/**
 * One button leads through it all, so that the keyboard can stay where it is.
 * @param {any[]} rules
 * @param {Place} place
 * @param {Record<string, (value: any) => void>} moves
 * @returns {[string, () => void]}
 */
function nextMove(rules, { at, rolled, written }, { edit, turnTo, write }) {
  const { dice, places, total } = rules[at];
  if (!rolled) return [dice.length ? "Roll" : "Pass", () => edit({ rolled: true })];
  if (places && written === null) {
    const middle = places[Math.floor(places.length / 2)];
    return [places.length ? `Write ${total}` : "Cross a box", () => write(middle ?? "miss")];
  }
  return at + 1 < rules.length ? ["Next rule", () => turnTo(at + 1)] : ["Again", () => turnTo(0)];
}

/**
 * @param {any} rule
 * @param {Place} place
 */
function story({ story: told, isLater, places, total, score }, { rolled, written }) {
  if (!rolled) return `${isLater ? "This is later in a game. " : ""}Try an example.`;
  if (written === "miss") return "That is one miss.";
  if (written !== null) return `You wrote ${total}. ${score}`;
  return places?.length ? `${told} Tap a green cell to write it.` : told;
}

/**
 * @param {any} kit The blank sheet.
 * @param {any} rule
 * @param {Place} place
 * @param {(cell: number) => void} write
 */
function sheet(kit, { values, places, total }, { rolled, written }, write) {
  const draw = (/** @type {any} */ cell, /** @type {number} */ n, /** @type {object} */ shape) => {
    const name = `${cell.name}${cell.pentagon ? ", pentagon" : ""}`;
    if (rolled && written === null && places.includes(n)) {
      const props = { type: "button", tabindex: n === places[0] ? 0 : -1, "data-look": "lit" };
      const label = `${name}: ${total} fits`;
      const lit = { ...shape, ...props, "aria-label": label, onclick: () => write(n) };
      return h("button.kw-q-cell", lit, h("span", null, total));
    }
    const value = n === written ? total : values[n] || null;
    const props = { role: "img", "aria-label": `${name}: ${value ?? "empty"}` };
    const look = { "data-look": n === written && "fresh" };
    return h("div.kw-q-cell", { ...shape, ...props, ...look }, h("span", null, value));
  };
  const misses = Number(written === "miss");
  const boxes = Array.from({ length: kit.mostMisses }, (_, n) =>
    h("span", null, n < misses && "✗"),
  );
  return h(
    "div.kw-q-paper.kw-rule-sheet",
    null,
    h(
      "div.kw-q-head",
      null,
      h("b.kw-word", null, "Your sheet"),
      h("div.kw-q-misses", { role: "img", "aria-label": `Miss boxes crossed: ${misses}` }, boxes),
    ),
    rowsOf(/** @type {Board} */ ({ kit }), draw, { onkeydown: moveByArrows }),
  );
}

/**
 * All of the lesson's rules and words, to look back at from any step.
 * @param {Board} board
 */
export function reference(board) {
  const { rules, terms, dice } = guideOf(board);
  const items = Object.values(rules)
    .flat()
    .map(({ text }) => h("li", null, text));
  const content = () => [
    items.length > 0 && withTerms(board, h("ul.kw-rule-list", null, items)),
    dice.length > 0 && withTerms(board, h("div", null, faceKey(board, dice))),
    wordList(board, terms),
  ];
  return terms.length > 0 && fold(board, "reference", "Rules and words", content);
}
