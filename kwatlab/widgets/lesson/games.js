// Whole games: two plans against each other, and a table of one's own design.

import { designChanges, designEditor, hasSeatTokens, revivalLabel } from "../kwat/design.js";
import { button, checkbox, dataTable, select } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { pageAddress } from "../shared/link.js";
import { count, percent } from "../shared/numbers.js";
import { shareBars } from "./charts.js";
import { act, draft, mainButton } from "./parts.js";

/**
 * @typedef {import("./parts.js").Board} Board
 * @typedef {import("./parts.js").Part} Part
 */

/**
 * @param {Board} board
 * @param {Part} part
 */
export function match(board, part) {
  const buttons = part.plans.map(([plan, name, size]) =>
    button(size ? `${name}: ${count(size)} games` : `${name}: done`, () => act(board, part, plan), {
      class: size && "kw-primary",
      off: !size,
      once: true,
    }),
  );
  return [
    !part.done && h("div.kw-row", null, buttons),
    h("div.kw-stack", { "aria-live": "polite" }, shareBars(part)),
  ];
}

/**
 * @param {Board} board
 * @param {Part} part
 */
export function redesign(board, part) {
  const [typed, edit] = draft(board, part, {});
  const now = { ...part.design, ...typed };
  const sizes = Array.from({ length: part.mostTokens }, (_, n) => [n + 1, String(n + 1)]);
  const design = ["acting_effects", "counting_amounts", "seat_tokens"].map((rule) => [
    rule,
    String(now[rule] ?? "none"),
  ]);
  const move = [
    Math.min(now.tokens, part.mostTokens),
    now.pot,
    now.revive,
    Object.fromEntries(design),
  ];
  const latest = part.tested.at(-1);
  return [
    part.left > 0 && [
      h(
        "div.kw-row",
        null,
        !hasSeatTokens(now) &&
          select("Tokens each", sizes, now.tokens, (size) => edit({ tokens: size })),
        select("Tokens in the pot", sizes, now.pot, (size) => edit({ pot: size })),
      ),
      checkbox(revivalLabel(now), now.revive, (on) => edit({ revive: on })),
      designEditor(board, board.kit.faces, now, (rule, value) => edit({ [rule]: value })),
      h("div.kw-row", null, mainButton(board, part, `Test with ${count(part.games)} games`, move)),
    ],
    h(
      "p",
      { role: "status" },
      latest &&
        (isTooLong(part, latest)
          ? "Too many of these games never finished, so the seats cannot be compared. "
          : `The best seat beat the worst by ${points(latest.gap)}. `),
      `Tests left: ${part.left}.`,
    ),
    latest && [
      shareBars(part),
      dataTable(
        "Your designs",
        ["Design", "Gap from best seat to worst"],
        part.tested.map((/** @type {any} */ one) => [
          designCell(board, one.rules),
          isTooLong(part, one) ? "games too long" : points(one.gap),
        ]),
      ),
    ],
  ];
}

/** @param {number} gap */
function points(gap) {
  return percent(gap, 1).replace("%", " percentage points");
}

/**
 * Whether the games that were stopped could hide a gap of a percentage point.
 * @param {Part} part
 * @param {{ unfinished: number }} tested
 */
function isTooLong({ games }, { unfinished }) {
  return unfinished > games / 100;
}

/**
 * A design in words. On a dashboard it links to a game under those rules.
 * @param {Board} board
 * @param {Record<string, any>} rules
 */
function designCell(board, rules) {
  const tokens = rules.seat_tokens?.join(" / ") ?? `${rules.tokens} each`;
  const sizes = `Tokens ${tokens}, pot ${rules.pot}${rules.revive ? ", revival" : ""}`;
  const settings = Object.entries(rules).map(([rule, value]) => `${rule}=${value ?? "none"}`);
  const href = pageAddress(`../dashboards/kwat.ipynb?${settings.join("&")}`);
  return h(
    "div.kw-design-told",
    null,
    [sizes, ...designChanges(rules)].map((line) => h("div", null, line)),
    board.kit.dashboard && h("a", { href, target: "_blank" }, "Play this design"),
  );
}
