// The form for a set-up. Nothing changes on the table until it is sent.

import { button, checkbox, segments, select, textField } from "../shared/controls.js";
import { h } from "../shared/dom.js";

/**
 * @typedef {import("../shared/board.js").Board} Board
 * @typedef {import("../shared/controls.js").Options} Options
 * @typedef {{ kind: string, name: string, faces: string | (string | number)[][],
 *   draws: string | number, replace: boolean }} Draft
 * @typedef {(changes: Partial<Draft>) => void} Edit
 */

const SUITS = ["♠", "♥", "♦", "♣"];
const RANKS = ["A", ...upTo(10).slice(1), "J", "Q", "K"];
const PACK = SUITS.flatMap((suit) => RANKS.map((rank) => `${rank} ${suit}`)).join(", ");

/** @param {Record<string, number>} weights */
function pairs(weights) {
  return Object.entries(weights);
}

/** @type {Record<string, { title: string, faces: Draft["faces"], draws: string, columns: string[] }>} */
const KINDS = {
  coin: {
    title: "Coin",
    faces: pairs({ heads: 1, tails: 1 }),
    draws: "How many",
    columns: ["Side", "Weight"],
  },
  die: { title: "Die", faces: upTo(6).join(", "), draws: "How many", columns: ["Face", "Weight"] },
  spinner: {
    title: "Spinner",
    faces: pairs({ red: 2, blue: 1, yellow: 1 }),
    draws: "Spins",
    columns: ["Sector", "Size"],
  },
  bag: {
    title: "Bag",
    faces: pairs({ red: 3, blue: 2 }),
    draws: "Draws",
    columns: ["Counter", "How many"],
  },
  cards: { title: "Cards", faces: PACK, draws: "Draws", columns: ["Card", "How many"] },
};

/** @param {number} last */
function upTo(last) {
  return Array.from({ length: last }, (_, n) => n + 1);
}

/** @param {Board} board */
export async function openEditor(board) {
  const { form } = await board.send("edit");
  if (!form) return;
  board.set({ editing: form });
  board.focus(".kw-editor h2");
}

/** @param {Board} board */
function close(board) {
  board.set({ editing: null });
  board.focus(".kw-primary");
  board.root.querySelector(".kw-felt")?.scrollIntoView({ block: "nearest" });
}

/** @param {Board} board */
export function editor(board) {
  const form = board.local.editing;
  /** @type {Draft[]} */
  const devices = form.devices;
  const change = (/** @type {object} */ changes) => board.set({ editing: { ...form, ...changes } });
  const faces = facesToCount(devices);
  const face = faces.includes(form.face) ? form.face : (faces[0] ?? "");
  async function use() {
    const { error } = await board.send("set up", { form: { ...form, face } });
    if (!error) close(board);
  }
  function add(/** @type {string} */ kind) {
    const { title, faces } = KINDS[kind];
    const names = upTo(devices.length + 1).map((n) => (n > 1 ? `${title} ${n}` : title));
    const name = names.find((one) => !devices.some((device) => device.name === one));
    change({ devices: [...devices, { kind, name, faces, draws: 1, replace: false }] });
  }
  const cards = devices.map((device, place) =>
    deviceCard(
      device,
      (changes) => change({ devices: devices.with(place, { ...device, ...changes }) }),
      () => change({ devices: devices.filter((one) => one !== device) }),
    ),
  );
  const isFull = devices.length >= board.kit.mostDevices;
  const adders = Object.entries(KINDS).map(([kind, { title }]) =>
    button(`+ ${title}`, () => add(kind), { off: isFull, "aria-label": `Add: ${title}` }),
  );
  return h(
    "div.kw-stack.kw-editor",
    null,
    h("h2", { tabindex: -1 }, "Set up an experiment"),
    h("div.kw-row.kw-menu", null, adders),
    h("div.kw-editor-devices", null, cards),
    h(
      "div.kw-card.kw-row.kw-editor-measure",
      null,
      select("Measure", board.kit.measures, form.measure, (measure) => change({ measure })),
      form.measure === "count" &&
        select(
          "Face to count",
          faces.map((one) => [one, one]),
          face,
          (to) => change({ face: to }),
        ),
      select("Each time, play", board.kit.kindsOfTrial, form.trial, (trial) => change({ trial })),
      form.trial === "race" &&
        textField("Steps to win", form.steps, (steps) => change({ steps }), {
          inputmode: "numeric",
        }),
      checkbox("Hide the contents, for pupils to guess", form.cover !== "open", (hide) =>
        change({ cover: hide ? "hidden" : "open" }),
      ),
    ),
    form.trial === "tries" && h("p.kw-hint", null, "Next, you choose what to wait for."),
    h(
      "div.kw-row",
      null,
      button("Use this set-up", use, { class: "kw-primary", once: true }),
      button("Cancel", () => close(board)),
    ),
  );
}

/**
 * Every face, after the suit and the rank of any that is a playing card.
 * @param {Draft[]} devices
 */
function facesToCount(devices) {
  const labels = devices
    .flatMap(({ faces }) =>
      Array.isArray(faces) ? faces.map(([label]) => label) : faces.split(/[,\n]/),
    )
    .map((label) => String(label).trim());
  const cards = labels.filter((label) => / [♠♥♦♣]$/.test(label));
  const parts = [...cards.map((card) => card.slice(-1)), ...cards.map((card) => card.slice(0, -2))];
  return [...new Set([...parts, ...labels])].filter(Boolean);
}

/**
 * @param {Draft} device
 * @param {Edit} edit
 * @param {() => void} remove
 */
function deviceCard(device, edit, remove) {
  const { kind, name, faces, draws, replace } = device;
  return h(
    "div.kw-card.kw-stack",
    { role: "group", "aria-label": name || KINDS[kind].title },
    h(
      "div.kw-editor-line",
      null,
      textField(`${KINDS[kind].title}: name`, name, (to) => edit({ name: to })),
      textField(KINDS[kind].draws, String(draws), (to) => edit({ draws: to }), {
        inputmode: "numeric",
      }),
      button("✕", remove, { "aria-label": `Remove ${name}`, once: true }),
    ),
    Array.isArray(faces) ? faceRows(kind, faces, edit) : faceList(kind, faces, edit),
    (kind === "bag" || kind === "cards") &&
      checkbox("Put each one back before the next", replace, (to) => edit({ replace: to })),
  );
}

/**
 * @param {string} kind
 * @param {string} faces
 * @param {Edit} edit
 */
function faceList(kind, faces, edit) {
  /** @type {Options} */
  const usual =
    kind === "die"
      ? [4, 6, 8, 10, 12, 20].map((sides) => [upTo(sides).join(", "), String(sides)])
      : [
          [PACK, "Pack of 52"],
          [upTo(10).join(", "), "1 to 10"],
        ];
  const oninput = (/** @type {any} */ event) => edit({ faces: event.target.value });
  const what = kind === "die" ? "Sides" : "Cards";
  return [
    segments(what, usual, faces, (to) => edit({ faces: to })),
    h(
      "label.kw-field",
      null,
      h("span", null, `${what}, with commas between. They may repeat.`),
      h("textarea", { rows: 2, value: faces, oninput, spellcheck: "false", autocapitalize: "off" }),
    ),
  ];
}

/**
 * @param {string} kind
 * @param {(string | number)[][]} faces
 * @param {Edit} edit
 */
function faceRows(kind, faces, edit) {
  const [what, amount] = KINDS[kind].columns;
  const rows = faces.map((pair, place) => {
    const field = (/** @type {string} */ label, /** @type {number} */ column, props = {}) =>
      textField(
        place ? `${label} ${place + 1}` : label,
        String(pair[column]),
        (text) => edit({ faces: faces.with(place, pair.with(column, text)) }),
        { unseenLabel: place > 0, ...props },
      );
    const remove = () => edit({ faces: faces.filter((one) => one !== pair) });
    return h(
      "div.kw-editor-line",
      null,
      field(what, 0, { autocapitalize: "off" }),
      field(amount, 1, { inputmode: "numeric" }),
      kind !== "coin" &&
        button("−", remove, { "aria-label": `Remove ${what} ${place + 1}`, once: true }),
    );
  });
  const more = () => edit({ faces: [...faces, ["", 1]] });
  return [rows, kind !== "coin" && button(`Add a ${what.toLowerCase()}`, more)];
}
