// The probability line, and the balance beam.

import { dataTable, fold } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { draft, feedback, letter, mainButton, slider } from "./parts.js";
import { faceKey } from "./trials.js";

/**
 * @typedef {import("./parts.js").Board} Board
 * @typedef {import("./parts.js").Part} Part
 */

const MOST_TILT = 9;

/** @param {number | null} place */
function inWords(place) {
  if (place === null) return "not placed";
  const named = { 0: "impossible", 50: "even chance", 100: "certain" }[place];
  return `${place / 100}, ${named ?? (place < 50 ? "unlikely" : "likely")}`;
}

/**
 * @param {Board} board
 * @param {Part} part
 */
export function probabilityLine(board, part) {
  const [now, edit] = draft(board, part, { places: part.events.map(() => null) });
  const places = part.done ? part.checked.map(({ place }) => place) : now.places;
  const peg = (
    /** @type {number} */ n,
    /** @type {number} */ place,
    /** @type {number[]} */ all,
  ) => {
    const crowd = all.slice(0, n).filter((other) => other !== null && Math.abs(other - place) < 8);
    return h("b.kw-token", { style: { left: `${place}%`, "--kw-level": crowd.length } }, letter(n));
  };
  const shown = part.done ? part.checked.map(({ exact }) => exact) : places;
  const rows = part.events.map((/** @type {string} */ name, /** @type {number} */ n) => {
    const put = (/** @type {number} */ place) =>
      edit({ places: places.map((old, other) => (other === n ? place : old)) });
    const keep = (/** @type {any} */ event) => put(Number(event.target.value));
    const checked = part.checked[n];
    return h(
      "li",
      null,
      h("b.kw-token", null, letter(n)),
      h("p", null, h("b", null, name), " ", h("span.kw-hint", null, "You: ", inWords(places[n]))),
      checked
        ? h(
            "p",
            null,
            checked.remark[0] ? "✓ " : "✗ ",
            `Exactly ${checked.chance}. `,
            checked.remark[1],
          )
        : slider(name, places[n] ?? 50, put, {
            min: 0,
            max: 100,
            "aria-valuetext": inWords(places[n]),
            // Leaving the knob in the middle is a choice too, and a finger on it sends no click.
            onclick: keep,
            onpointerup: keep,
          }),
    );
  });
  return [
    h(
      "div.kw-felt.kw-chance-line",
      { "aria-hidden": true },
      h(
        "div",
        null,
        shown.map((place, n) => place !== null && peg(n, place, shown)),
      ),
      h(
        "p",
        null,
        ["0 impossible", "½ even", "1 certain"].map((text) => h("span", null, text)),
      ),
    ),
    part.done && h("p.kw-hint", { role: "status" }, "The line now shows the exact places."),
    h("ul.kw-line-events", null, rows),
    !part.done && h("div.kw-row", null, mainButton(board, part, "Check my line", places)),
    fold(board, "faceKey", "What the faces do", () => faceKey(board)),
  ];
}

/**
 * @param {Board} board
 * @param {Part} part
 */
export function balance(board, part) {
  /** @type {[number, string, number][]} */
  const weights = part.weights;
  const [now, edit] = draft(board, part, { notch: part.notch ?? Math.round(0.85 * part.notches) });
  const [low, high] = [weights[0][0], weights.at(-1)[0]];
  const along = (/** @type {number} */ value) => (value - low) / (high - low);
  const sum = (/** @type {number[]} */ numbers) => numbers.reduce((a, b) => a + b);
  const moment = sum(weights.map(([value, , ways]) => ways * along(value)));
  const middle = moment / sum(weights.map(([, , ways]) => ways));
  // Near enough counts as right, and the beam must then be seen to be level.
  const pivot = part.done ? middle : now.notch / part.notches;
  const tilt = Math.max(-MOST_TILT, Math.min(MOST_TILT, 60 * (middle - pivot)));
  const heaviest = Math.max(...weights.map(([, , ways]) => ways));
  const loads = weights.map(([value, name, ways]) =>
    h(
      "div",
      { style: { left: `${100 * along(value)}%` } },
      h("small", null, ways),
      h("i", { style: { height: `${(5.5 * ways) / heaviest}em` } }),
      h("b", null, name),
    ),
  );
  const side = Math.abs(tilt) < 1 ? "level" : `${tilt > 0 ? "right" : "left"} side down`;
  // Rounded first, since toFixed alone writes a mean just under zero as −0.0.
  const tenths = Math.round(10 * (low + pivot * (high - low)));
  const place = (tenths / 10).toFixed(1).replace("-", "−");
  return [
    h(
      "div.kw-balance",
      { role: "img", "aria-label": `A beam, ${side}`, style: { "--kw-pivot": `${100 * pivot}%` } },
      h("div.kw-beam", { style: { rotate: `${tilt}deg` } }, loads),
      h("i.kw-pivot"),
    ),
    !part.done &&
      slider("The pivot", now.notch, (notch) => edit({ notch }), {
        min: 0,
        max: part.notches,
        "aria-valuetext": `${place}, ${side}`,
      }),
    h("p", null, !part.done && `The pivot is near ${place}. `, "The small numbers count the ways."),
    !part.done && h("div.kw-row", null, mainButton(board, part, "It balances here", now.notch)),
    feedback(part.done ? "note" : "wrong", part.feedback),
    fold(board, "beamTable", "Show as a table", () =>
      dataTable(
        "Weights",
        ["Value", "Ways"],
        weights.map((row) => row.slice(1)),
      ),
    ),
  ];
}
