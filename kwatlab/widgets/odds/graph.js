// The chain's states on a ring, with an arrow for every way from one to another.

import { moveByArrows } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { written } from "./matrix.js";

/** @typedef {[number, number]} Point Across and down, from 0 to 100. */

/** @param {import("../shared/board.js").Board} board */
export function stateGraph(board) {
  const { names, labels, live, ways, total, state, lastRoll } = board.scene;
  const radius = Math.min(6.5, 105 / names.length);
  // The endings come last, and straddle the bottom of the ring.
  const angle = (/** @type {number} */ n) =>
    Math.PI / 2 + (2 * Math.PI * (n + (names.length - live + 1) / 2)) / names.length;
  const ring = 43 - radius;
  const places = names.map((_, n) => along([50, 50], angle(n), ring));
  const arrow = (/** @type {number} */ from, /** @type {number} */ to, look) => {
    const width = look === "faint" ? 0.2 : 0.45 + (3 * ways[from][to]) / total;
    const areNeighbours = [1, names.length - 1].includes(Math.abs(from - to));
    // An arrow that ran under the states between its ends would seem to visit them.
    const reach = areNeighbours ? ring : ring - 2.4 * radius;
    const [line, head] =
      from === to
        ? loop(places[from], angle(from), radius)
        : curve(places[from], places[to], radius, look === "faint" ? 1.2 : 1.8 + width, reach);
    return h(
      `g.kw-graph-${look}`,
      null,
      h("path", { d: line, "stroke-width": from === to ? Math.min(width, 0.9) : width }),
      h("polygon", { points: head }),
    );
  };
  const arrowsFrom = (/** @type {number} */ from, /** @type {string} */ look) =>
    ways[from].flatMap((count, to) => (count ? [arrow(from, to, look)] : []));
  const nodes = names.map((name, n) =>
    h(
      "button.kw-graph-state",
      {
        type: "button",
        class: n >= live && "kw-graph-ending",
        style: { left: `${places[n][0]}%`, top: `${places[n][1]}%` },
        tabindex: n === state ? 0 : -1,
        title: labels[n],
        "aria-label": `${name}: ${labels[n]}`,
        "aria-pressed": n === state,
        onclick: () => board.send("choose", { state: n }),
      },
      name,
      ways[state][n] > 0 && h("small", { "aria-hidden": true }, written(ways[state][n])),
    ),
  );
  return h(
    "div.kw-graph",
    { role: "group", "aria-label": "States", style: { "--kw-node": `${2 * radius}cqi` } },
    h(
      "svg",
      { viewBox: "0 0 100 100", "aria-hidden": true },
      h(
        "g",
        null,
        names.map((_, from) => arrowsFrom(from, "faint")),
      ),
      lastRoll && lastRoll.from !== null && arrow(lastRoll.from, state, "taken"),
      h("g", null, arrowsFrom(state, "lit")),
    ),
    h("div", { onkeydown: moveByArrows }, nodes),
  );
}

/**
 * @param {Point} point
 * @param {number} angle
 * @param {number} distance
 * @returns {Point}
 */
function along([x, y], angle, distance) {
  return [x + distance * Math.cos(angle), y + distance * Math.sin(angle)];
}

/**
 * An arrow that bends, so that it does not hide the one coming back.
 * @param {Point} from
 * @param {Point} to
 * @param {number} radius
 * @param {number} headSize
 * @param {number} reach How far from the ring's centre its middle may be.
 */
function curve(from, to, radius, headSize, reach) {
  const heading = (a, b) => Math.atan2(b[1] - a[1], b[0] - a[0]);
  const middle = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const excess = Math.max(0, Math.hypot(middle[0] - 50, middle[1] - 50) - reach);
  const inside = along(middle, heading(middle, [50, 50]), 2 * excess);
  const bend = along(inside, heading(from, to) + Math.PI / 2, length / 12);
  const back = heading(to, bend);
  const tip = along(to, back, radius);
  const corners = [0.45, -0.45].map((turn) => along(tip, back + turn, headSize));
  return [`M${from}Q${bend} ${along(tip, back, 0.8 * headSize)}`, [tip, ...corners].join(" ")];
}

/**
 * @param {Point} place
 * @param {number} outwards
 * @param {number} radius
 */
function loop(place, outwards, radius) {
  const [start, tip] = [-0.45, 0.45].map((turn) => along(place, outwards + turn, radius));
  const pulls = [-0.5, 0.5].map((turn) => along(place, outwards + turn, radius + 8));
  const corners = [0.95, -0.05].map((turn) => along(tip, outwards + turn, 2));
  return [`M${start}C${pulls.join(" ")} ${tip}`, [tip, ...corners].join(" ")];
}
