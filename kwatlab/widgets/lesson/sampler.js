// A pupil's own trials of a sampler's set-up.

import { felt, verb } from "../roller/felt.js";
import { h } from "../shared/dom.js";
import { figures } from "../shared/readouts.js";
import { rollButton } from "./parts.js";

/**
 * @param {import("./parts.js").Board} board
 * @param {import("./parts.js").Part} part
 */
export function samplerTrials(board, part) {
  const buttons = [
    rollButton(board, part, verb(part.table), ["roll", 1]),
    rollButton(board, part, `${verb(part.table)} 10 times`, ["roll", 10], {}),
  ];
  const score = h("b", { role: "status" }, `${part.made} of ${part.tries}`);
  return h(
    "div.kw-columns",
    null,
    felt(part.table, board.kit.faces, score),
    h("div.kw-stack", null, !part.done && h("div.kw-row", null, buttons), figures(...part.piles)),
  );
}
