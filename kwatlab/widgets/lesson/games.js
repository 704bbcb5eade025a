// Whole games: two plans against each other, and a table of one's own design.

import { button, checkbox, dataTable, select } from "../shared/controls.js";
import { h } from "../shared/dom.js";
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
  const [tokens, pot, revive] = part.design;
  const [now, edit] = draft(board, part, { tokens, pot, revive });
  const sizes = Array.from({ length: part.mostTokens }, (_, n) => [n + 1, String(n + 1)]);
  const points = (/** @type {number} */ gap) => percent(gap, 1).replace("%", " percentage points");
  const rows = part.tested.map(([each, inPot, revival, gap]) => [
    each,
    inPot,
    revival ? "yes" : "no",
    points(gap),
  ]);
  const test = `Test with ${count(part.games)} games`;
  return [
    part.left > 0 && [
      h(
        "div.kw-row",
        null,
        select("Tokens each", sizes, now.tokens, (size) => edit({ tokens: size })),
        select("Tokens in the pot", sizes, now.pot, (size) => edit({ pot: size })),
      ),
      checkbox("Revival: řąha and xahąx can bring a player back", now.revive, (on) =>
        edit({ revive: on }),
      ),
      h("div.kw-row", null, mainButton(board, part, test, [now.tokens, now.pot, now.revive])),
    ],
    h(
      "p",
      { role: "status" },
      rows.length > 0 && `The best seat beat the worst by ${rows.at(-1)[3]}. `,
      `Tests left: ${part.left}.`,
    ),
    rows.length > 0 && [
      shareBars(part),
      dataTable(
        "Your designs",
        ["Tokens each", "Pot", "Revival", "Gap from best seat to worst"],
        rows,
      ),
    ],
  ];
}
