// A sampler's devices on the felt, with the track if they are running a race.

import { h } from "../shared/dom.js";
import { deviceOnFelt } from "./devices.js";

/**
 * @typedef {{ steps: number, throws: number, lanes: { name: string, moves: number[] }[] }} Track
 *   A lane's `moves` are the numbers of the throws that moved its horse.
 * @typedef {object} Table
 * @property {import("./devices.js").Device[]} devices
 * @property {number} throwId
 * @property {string} rule
 * @property {string} says
 * @property {Track | null} track
 */

export const HORSE =
  "M1 9q2-3 5-2h8l3-5 1-2 1 2 4 4-1 2-3-1-2 5 4 2 1 4-1.5.5-1-3-4.5-1H9l-3 2-3 3-1-1 3-4V9q-2 0-3 3z";
const SECONDS_TO_RACE = 3;

/** @type {Record<string, string>} */
const VERBS = { coin: "Flip", die: "Roll", spinner: "Spin", bag: "Draw", cards: "Deal" };

/**
 * What the main button says.
 * @param {Table} table
 */
export function verb({ devices, track }) {
  const verbs = new Set(devices.filter((one) => one.draws).map((one) => VERBS[one.kind]));
  return track ? "Race" : verbs.size > 1 ? "Throw" : [...verbs][0];
}

/**
 * @param {Table} table
 * @param {import("./devices.js").Pictures} pictures
 * @param {import("../shared/dom.js").Child} [score]
 */
export function felt({ devices, throwId, rule, says, track }, pictures, score) {
  const inPlay = devices.filter((device) => device.draws);
  const room = (/** @type {import("./devices.js").Device} */ { kind, draws }) =>
    ({ spinner: 1.5 * draws, bag: 1.2 + 0.7 * draws, cards: 0.9 * (1 + draws) })[kind] ?? draws;
  const across = inPlay.reduce((sum, device) => sum + room(device), 0);
  const size = track ? 12 : Math.max(12, Math.min(30, 72 / across));
  const seconds = track ? Math.min(SECONDS_TO_RACE, track.throws * 0.15) : 0;
  return h(
    "div.kw-felt.kw-sampler-felt",
    { style: { "--kw-race": `${seconds}s` } },
    h(
      "div.kw-devices",
      { style: { "--kw-die": `${size}cqi` } },
      inPlay.map((device) => deviceOnFelt(device, throwId, pictures)),
    ),
    track && raceTrack(track, throwId),
    rule && h("p.kw-sampler-rule", null, rule),
    h("p.kw-sampler-score", null, says && h("span.kw-says", { key: throwId }, says), score),
  );
}

/**
 * Each step is a strip that grows when its throw comes, and pushes the horse along.
 * @param {Track} track
 * @param {number} throwId
 */
function raceTrack({ steps, throws, lanes }, throwId) {
  const horse = h("svg", { viewBox: "0 0 24 20" }, h("path", { d: HORSE }));
  const rows = lanes.map(({ name, moves }) => [
    h("bdi", null, name),
    h(
      "div.kw-lane",
      { class: moves.length === steps && "kw-lane-won" },
      moves.map((move) => h("i", { style: { "--kw-when": String(move / throws) } })),
      horse,
    ),
  ]);
  const label = lanes.map(({ name, moves }) => `${name} has gone ${moves.length}`).join(", ");
  const props = { key: throwId, role: "img", "aria-label": `The track: ${label}` };
  return h("div.kw-racecourse", { ...props, style: { "--kw-steps": steps } }, rows);
}
