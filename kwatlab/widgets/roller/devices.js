// Coins, dice, spinners, bags and cards, as they lie on the felt after a throw.

import { die } from "../shared/dice.js";
import { h } from "../shared/dom.js";

/**
 * @typedef {import("../shared/dom.js").Child} Child
 * @typedef {Record<string, import("../shared/dice.js").Face[]>} Pictures
 * @typedef {object} Device `faces` pairs each label with its weight, and is null while hidden.
 * @property {string} kind
 * @property {string} name
 * @property {[string, number][] | null} faces
 * @property {number} draws
 * @property {boolean} replace
 * @property {string[]} drawn
 */

const DARK = "#2a2520";
const IVORY = "#fffaf0";
/** The paint and the ink for a label that names a colour. */
const PAINTS = new Map([
  ["red", ["#c8372d", "#fff"]],
  ["blue", ["#2166b5", "#fff"]],
  ["yellow", ["#f4cb45", DARK]],
  ["green", ["#7cc46a", DARK]],
  ["purple", ["#7d45a8", "#fff"]],
  ["orange", ["#f0913c", DARK]],
  ["pink", ["#f4a6c8", DARK]],
  ["brown", ["#7c5230", "#fff"]],
  ["white", [IVORY, DARK]],
  ["grey", ["#b9bcc0", DARK]],
  ["black", ["#1d1d1f", "#fff"]],
]);
const SIDES = ["Y(0)", "Y(90deg)", "Y(180deg)", "Y(270deg)", "X(90deg)", "X(270deg)"];
const HEXAGON = "M50 2 92 26V74L50 98 8 74V26z";
/** The outline of each solid, and its edges, by its number of sides. */
const SOLIDS = new Map([
  [4, ["M50 0 102 84H-2z", ""]],
  [8, [HEXAGON, "M50 2 92 74H8z"]],
  [10, ["M50 2 96 44V62L50 98 4 62V44z", "M50 2 76 62 50 76 24 62zM4 62H24M76 62H96M50 76V98"]],
  [
    12,
    [
      "M50 2 78 11 96 35V65L78 89 50 98 22 89 4 65V35L22 11z",
      "M50 18 80 40 69 76H31L20 40zM50 2V18M96 35 80 40M78 89 69 76M22 89 31 76M4 35 20 40",
    ],
  ],
  [
    20,
    [HEXAGON, "M50 18 81 70H19zM50 2V18L8 26 19 70 8 74M50 18 92 26 81 70 92 74M19 70 50 98 81 70"],
  ],
]);
const BALL = ["M50 3a47 47 0 1 0 .1 0z", "M30 26H70L84 50 70 74H30L16 50z"];
const SACK = "M34 22C8 44 0 70 10 86q8 12 40 12t40-12c10-16 2-42-24-64l10-18q-13 6-26 0-13 6-26 0z";
const MOST_IN_SIGHT = 30;

/**
 * A label's paint and ink: the colour that it names, or else one that no other face names.
 * @param {string} label
 * @param {Device["faces"]} faces
 */
function colours(label, faces) {
  const names = (faces ?? []).map(([name]) => name.toLowerCase());
  const spare = [...PAINTS].filter(([name]) => !names.includes(name));
  const place = faces
    ? names.indexOf(label.toLowerCase())
    : [...label].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  return PAINTS.get(label.toLowerCase()) ?? spare[place % spare.length]?.[1] ?? [IVORY, DARK];
}

/**
 * Text in the middle of a piece, smaller the longer it is.
 * @param {string} text
 */
function lettering(text) {
  const size = Math.max(0.12, Math.min(0.44, 1.25 / [...text].length));
  return h("bdi.kw-lettering", { style: { "--kw-letters": size } }, text);
}

/** @param {Device} device */
function piecesOf({ faces }) {
  return (faces ?? []).flatMap(([label, weight]) => Array(weight).fill(label));
}

/**
 * @param {Device} device
 * @param {string | undefined} shown
 */
function coin({ faces }, shown) {
  const front = shown ?? faces?.[0][0] ?? "?";
  const back = faces?.find(([label]) => label !== front)?.[0] ?? (faces ? front : "?");
  const isSecond = faces ? front === faces[1]?.[0] : front === "tails";
  return h(
    "div.kw-sampler-coin",
    { class: isSecond && "kw-coin-turned" },
    h("div", null, lettering(front)),
    h("div", null, lettering(back)),
  );
}

/**
 * @param {Device} device
 * @param {string | undefined} shown
 * @param {number} throwId
 * @param {Pictures} pictures
 */
function anyDie(device, shown, throwId, pictures) {
  const labels = (device.faces ?? []).map(([label]) => label).join();
  const known = ["ordinary", "acting", "counting"]
    .map((look) => pictures[look])
    .find((faces) => faces.map((face) => face.name).join() === labels);
  const named = PAINTS.get(device.name.toLowerCase());
  if (known && !named) return die(known, shown ?? null, throwId || null);
  const [paint, ink] = named ?? [IVORY, DARK];
  const pieces = piecesOf(device);
  const top = shown ?? pieces.at(-1) ?? "?";
  const style = { "--kw-paint": paint, color: ink };
  if (device.faces && pieces.length !== 6) {
    const [outline, edges] = SOLIDS.get(pieces.length) ?? BALL;
    const solid = h(
      "svg",
      { viewBox: "0 0 100 100" },
      h("path", { d: outline }),
      h("path", { d: edges }),
    );
    return h("div.kw-solid", { style }, solid, lettering(top));
  }
  const sides = SIDES.map((side, n) =>
    h(
      "div.kw-face.kw-side",
      { style: { "--kw-side": `rotate${side}` } },
      lettering(pieces[(pieces.indexOf(top) + n) % 6] ?? (n ? "?" : top)),
    ),
  );
  return h("div.kw-die", { style }, h("div.kw-cube", { replay: throwId || null }, sides));
}

/**
 * @param {number} turn A share of the circle, clockwise from the top.
 * @param {number} radius
 */
function onDial(turn, radius) {
  return [radius * Math.sin(2 * Math.PI * turn), -radius * Math.cos(2 * Math.PI * turn)];
}

/**
 * @param {Device} device
 * @param {string | undefined} shown
 * @param {number} throwId
 */
function spinner({ faces }, shown, throwId) {
  const whole = (faces ?? []).reduce((sum, [, weight]) => sum + weight, 0);
  // Golden steps spread the arrow's resting places, and a redraw leaves it where it is.
  const wobble = (throwId * 0.618) % 1;
  let [end, rest] = [0, wobble];
  const sectors = (faces ?? []).map(([label, weight]) => {
    const [start, width] = [end, weight / whole];
    end += width;
    if (label === shown) rest = start + width * (0.12 + 0.76 * wobble);
    const [paint, ink] = colours(label, faces);
    const arcs = [start + width / 2, end].map((turn) => `A46 46 0 0 1 ${onDial(turn, 46)}`);
    const [x, y] = onDial(start + width / 2, 31);
    const size = Math.min(10, 48 / label.length, (280 * width) / label.length);
    return [
      h("path.kw-sector", { d: `M0 0L${onDial(start, 46)}${arcs.join("")}z`, fill: paint }),
      size > 3 && h("text", { x, y: y + size * 0.35, fill: ink, "font-size": size }, label),
    ];
  });
  return h(
    "svg.kw-spinner",
    { viewBox: "-50 -50 100 100" },
    h("circle.kw-rim", { r: 48 }),
    sectors,
    !faces && h("text", { y: -22, fill: IVORY, "font-size": 22 }, "?"),
    h("path.kw-arrow", {
      d: "M0-41 5-27H1.5V12h-3V-27H-5z",
      style: { "--kw-rest": `${rest}turn` },
    }),
    h("circle.kw-sampler-pivot", { r: 4 }),
  );
}

/**
 * A bag that can be seen into, unless it is hidden. What was kept out is missing from it.
 * @param {Device} device
 */
function bag(device) {
  const left = piecesOf(device);
  if (!device.replace) for (const label of device.drawn) left.splice(left.indexOf(label), 1);
  const stride = Math.max(1, left.length / MOST_IN_SIGHT);
  const across = left.length > 9 ? 6 : 3;
  const gap = 62 / across;
  const counters = left.slice(0, MOST_IN_SIGHT).map((_, n) =>
    h("circle", {
      cx: 50 + ((n % across) - (across - 1) / 2) * gap,
      cy: 91 - (Math.floor(n / across) + 0.5) * gap * 0.92,
      r: gap * 0.43,
      fill: colours(left[Math.floor(n * stride)], device.faces)[0],
    }),
  );
  return h(
    "svg.kw-bag",
    { viewBox: "0 0 100 100", class: !device.faces && "kw-bag-shut" },
    h("path.kw-sack", { d: SACK }),
    h("path.kw-string", { d: "M32 22q18 6 36 0l9 7" }),
    device.faces ? counters : h("text", { x: 50, y: 78, fill: IVORY, "font-size": 40 }, "?"),
  );
}

/**
 * @param {Device} device
 * @param {string | undefined} shown
 */
function counter({ faces }, shown) {
  if (shown === undefined) return h("div.kw-drawn.kw-vacant");
  const [paint, ink] = colours(shown, faces);
  return h("div.kw-drawn", { style: { background: paint, color: ink } }, lettering(shown));
}

/**
 * @param {Device} _device
 * @param {string | undefined} shown
 */
function playingCard(_device, shown) {
  if (shown === undefined) return h("div.kw-dealt.kw-vacant");
  return h("div.kw-dealt", { class: /[♥♦]/.test(shown) && "kw-red-suit" }, lettering(shown));
}

/** @type {Record<string, typeof anyDie>} */
const PIECES = { coin, die: anyDie, spinner, bag: counter, cards: playingCard };

/**
 * What a device holds, in words, where the picture does not say.
 * @param {Device} device
 */
export function contents(device) {
  const { kind, faces } = device;
  if (!faces) return "contents hidden";
  const pieces = piecesOf(device);
  const isEven = faces.every(([, weight]) => weight === faces[0][1]);
  if (kind === "coin" && isEven && faces.length === 2) return "fair";
  if ((kind === "die" || kind === "cards") && pieces.length <= 12) return pieces.join(" ");
  if (faces.length > 8) {
    const noun = { cards: "cards", bag: "counters", spinner: "sectors" }[kind] ?? "sides";
    return `${kind === "spinner" ? faces.length : pieces.length} ${noun}`;
  }
  const write = (/** @type {[string, number]} */ [label, weight]) =>
    kind === "bag" ? `${label} × ${weight}` : `${label} (${weight}/${pieces.length})`;
  return faces.map(write).join(", ");
}

/**
 * A device with a piece for each draw. It moves whenever `throwId` changes.
 * @param {Device} device
 * @param {number} throwId 0 before the first throw.
 * @param {Pictures} pictures
 */
export function deviceOnFelt(device, throwId, pictures) {
  const { kind, name, draws, drawn, replace } = device;
  const pieces = Array.from({ length: draws }, (_, n) =>
    h(
      "div.kw-piece",
      { style: { "--kw-nth": n } },
      PIECES[kind](device, drawn[n], throwId && throwId + n / 3, pictures),
      kind === "spinner" && h("bdi.kw-word", null, drawn[n] ?? "?"),
    ),
  );
  const holder = { bag: () => bag(device), cards: () => h("div.kw-deck") }[kind];
  const putBack = holder && draws > 1 && (replace ? ", each put back" : ", not put back");
  return h(
    "figure.kw-device",
    null,
    h(
      "div.kw-pieces",
      {
        key: `${kind} ${throwId}`,
        class: throwId > 0 && "kw-moving",
        role: "img",
        "aria-label": drawn.join(", ") || "Not thrown yet",
      },
      holder?.(),
      pieces,
    ),
    h("figcaption", null, h("b", null, h("bdi", null, name)), ": ", contents(device), putBack),
  );
}
