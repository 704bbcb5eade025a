// Choosing dice for a real sheet, and the coach's advice on each choice.

import { adviceList, spoken } from "../qwinto/advice.js";
import { button } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { act, feedback } from "./parts.js";

/**
 * @param {import("./parts.js").Board} board
 * @param {import("./parts.js").Part} part
 */
export function askTheCoach(board, part) {
  const { sheet, picks, advice, stakes, moral, chosen, fault, done } = part;
  const choices = picks.map((pick, n) =>
    button(spoken(pick), () => act(board, part, n), { class: "kw-primary", once: true }),
  );
  const src = `data:image/svg+xml,${encodeURIComponent(sheet.svg)}`;
  return [
    h("img", { src, alt: sheet.description, style: { width: "min(100%, 32em)" } }),
    !done && h("div.kw-row.kw-level-row", null, choices),
    feedback("note", fault ?? moral),
    stakes &&
      h(
        "div.kw-stack",
        null,
        stakes.map((/** @type {string} */ line) => h("p", null, line)),
      ),
    advice && adviceList(advice, chosen),
  ];
}
