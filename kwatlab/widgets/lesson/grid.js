// The sample space of two draws, to paint on.

import { gridHeading } from "../kwat/grid.js";
import { button, fold, moveByArrows, segments, select } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { act, draft, mainButton, marking, toggled } from "./parts.js";
import { faceKey } from "./trials.js";

/**
 * @typedef {import("./parts.js").Board} Board
 * @typedef {import("./parts.js").Part} Part
 * @typedef {{ mark: string, lit: boolean, pressed: boolean, faded?: boolean }} Look
 */

/**
 * @param {Board} board
 * @param {Part} part
 * @param {(place: number) => Look} look
 * @param {((place: number) => void) | null} onPress
 */
function canvas(board, { ways, looks, ownFaces }, look, onPress) {
  const [down, across] = looks.map((name) => (ownFaces ?? board.kit.faces)[name]);
  const weighted = ways.some((/** @type {number} */ weight) => weight !== 1);
  const square = (/** @type {number} */ place, /** @type {string} */ name) => {
    const { mark, lit, pressed, faded } = look(place);
    const notes = [mark !== "●" && mark, weighted && `${ways[place]} ways`, faded && "ruled out"];
    const props = {
      type: "button",
      class: faded ? "kw-never" : lit && "kw-painted",
      tabindex: place ? -1 : 0,
      "aria-label": [name, ...notes].filter(Boolean).join(", "),
      "aria-pressed": pressed,
      onclick: () => onPress?.(place),
    };
    return h("td", null, h("button", props, mark, weighted && h("small", null, ways[place])));
  };
  const rows = down.map((face, row) =>
    h(
      "tr",
      null,
      gridHeading(face, "row"),
      across.map((other, column) =>
        square(across.length * row + column, `${face.name} ${other.name}`),
      ),
    ),
  );
  const heads = across.map((face) => gridHeading(face, "col"));
  return h(
    "table.kw-grid.kw-canvas",
    { "aria-label": `The ${ways.length} rolls`, onkeydown: moveByArrows },
    h("thead", null, h("tr", null, h("td"), heads)),
    h("tbody", null, rows),
  );
}

/**
 * @param {Board} board
 * @param {Part} part
 */
export function paint(board, part) {
  const [now, edit] = draft(board, part, { squares: part.squares });
  const squares = part.done ? part.squares : now.squares;
  const look = (/** @type {number} */ place) => {
    const lit = squares.includes(place);
    return { mark: lit ? "●" : "", lit, pressed: lit };
  };
  const press = (/** @type {number} */ place) => edit({ squares: toggled(squares, place) });
  return [
    canvas(board, part, look, part.done ? null : press),
    !part.done &&
      h(
        "div.kw-row",
        null,
        mainButton(board, part, "Check my squares", ["check", squares]),
        part.mayShow && button("Show me", () => act(board, part, "show")),
      ),
    marking(part),
    part.looks[0] === "acting" && fold(board, "faceKey", "What the faces do", () => faceKey(board)),
  ];
}

/**
 * @param {Board} board
 * @param {Part} part
 */
export function sampleSpace(board, part) {
  const [now, edit] = draft(board, part, { ...part.painted, brush: "A" });
  const change = (/** @type {object} */ changes) => {
    const { A, B, how } = { ...now, ...changes };
    edit(changes);
    act(board, part, [A, B, how]);
  };
  const look = (/** @type {number} */ place) => ({
    mark: ["A", "B"].filter((name) => now[name].includes(place)).join(""),
    lit: part.counted.includes(place),
    pressed: now[now.brush].includes(place),
    faded: !part.among.includes(place),
  });
  const events = [...part.events, ["Empty: paint your own", []]];
  const picker = (/** @type {"A" | "B"} */ name) => {
    const painted = String([...now[name]].sort((a, b) => a - b));
    const chosen = events.findIndex(([, squares]) => String(squares) === painted);
    const options = events.map(([title], n) => [n, title]);
    if (chosen < 0) options.push([-1, "Your own painting"]);
    return select(`Event ${name}`, options, chosen, (n) =>
      change({ [name]: events[n][1], brush: name }),
    );
  };
  const brushes = ["A", "B"].map((name) => [name, `Paint ${name}`]);
  const ways = part.combinations.map((/** @type {string} */ how) => [how, how]);
  return h(
    "div.kw-columns",
    null,
    canvas(board, part, look, (place) => change({ [now.brush]: toggled(now[now.brush], place) })),
    h(
      "div.kw-stack",
      null,
      h("p.kw-canvas-sum.kw-word", { role: "status" }, part.sum),
      segments("Combine", ways, now.how, (how) => change({ how })),
      h("div.kw-row.kw-event-choices", null, picker("A"), picker("B")),
      segments("Brush", brushes, now.brush, (brush) => edit({ brush })),
      h("p.kw-hint", null, "Gold squares count. “Given” rules out the dashed ones."),
    ),
  );
}
