// The class's rounds: a list to go back to, and one or two of them on the projector.

import { button, card, dataTable, select } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { picture } from "./picture.js";

/**
 * @typedef {import("../shared/board.js").Board} Board
 * @typedef {{ id: number, lesson: string, differs: string }} Round
 * @typedef {{ key: string, title: string, name?: string, panels: any[] }} Picture
 */

/**
 * @param {Board} board
 * @returns {number[]} The ids of the rounds on show, if they are still this class's.
 */
function onShow({ local, scene }) {
  /** @type {Round[]} */
  const all = scene.rounds;
  /** @type {number[]} */
  const ids = local.roundsShown ?? [];
  return ids.filter((id) => all.some((one) => one.id === id));
}

/**
 * Pictures are asked for only while they are on show, and again whenever the class has changed.
 * @param {Board} board
 */
export async function fetchPictures(board) {
  const { local, scene } = board;
  const rounds = onShow(board);
  const wanted = `${rounds} ${scene.storeEdition}`;
  if (!rounds.length || board.lost) return;
  if (local.isFetching || local.fetched === wanted) return;
  Object.assign(local, { isFetching: true, fetched: wanted });
  const { looked = {} } = await board.sendInBackground("look", { rounds });
  board.set({ isFetching: false, looked });
}

/**
 * @param {Board} board
 * @param {number[]} roundsShown
 */
function show(board, roundsShown) {
  board.set({ roundsShown, pictureKeys: [], fetched: null });
}

/**
 * @param {Board} board
 * @param {Round} round
 */
function titleOf({ kit }, { lesson }) {
  return kit.lessons.find((/** @type {any} */ one) => one.key === lesson)?.title ?? "Your lesson";
}

/**
 * The one or two rounds that the teacher has asked to see, if any.
 * @param {Board} board
 */
export function roundsOnShow(board) {
  const shown = onShow(board);
  if (!shown.length) return null;
  const chosen = shown.map((_, place) => choice(board, shown, place));
  const sides = chosen.map(({ pictures, one }, place) => {
    const drawn = one && picture(board, onOneScale(one, chosen[1 - place]?.one));
    const none = pictures && h("p", null, "Go back to this round to see its results.");
    return h("div.kw-rounds-side", null, lists(board, shown, place, pictures, one), drawn ?? none);
  });
  return h("div.kw-columns.kw-rounds", null, sides);
}

/** @param {Board} board */
export function roundsList(board) {
  /** @type {{ rounds: Round[], round: number }} */
  const { rounds, round: playing } = board.scene;
  if (rounds.length < 2) return null;
  const rows = rounds.map((one, n) => {
    const carryOn = () => board.send("carry on", { which: one.id });
    const pair = [one.id, rounds[playing - 1].id].sort((a, b) => a - b);
    const named = (/** @type {string} */ label, /** @type {() => unknown} */ onPress) =>
      button(label, onPress, { once: true, "aria-label": `${label}: round ${n + 1}` });
    const buttons =
      n + 1 === playing
        ? h("b", null, "Being played")
        : [named("Go back to it", carryOn), named("Compare", () => show(board, pair))];
    return [
      [
        `Round ${n + 1}`,
        h("div.kw-hint", null, titleOf(board, one)),
        h("div.kw-hint", null, one.differs),
      ],
      h(
        "div.kw-row.kw-class-buttons",
        null,
        buttons,
        named("Look", () => show(board, [one.id])),
      ),
    ];
  });
  return card(
    "Rounds",
    h("div.kw-rounds-list", null, dataTable("Rounds", ["Round", "Results"], rows)),
    h(
      "p.kw-hint",
      null,
      "Look and Compare change only this page. Going back takes the pupils too, each to where they stopped.",
    ),
  );
}

/**
 * Half a screen holds one panel, so there each panel is a picture of its own.
 * @param {Picture[]} pictures
 * @returns {Picture[]}
 */
function byPanel(pictures) {
  return pictures.flatMap((one) =>
    one.panels.map((panel, n) => ({
      ...one,
      key: `${one.key} ${n}`,
      title: n ? `${one.title}, chart ${n + 1}` : one.title,
      panels: [panel],
    })),
  );
}

/**
 * @param {Board} board
 * @param {number[]} shown
 * @param {number} place 0 on the left, and 1 on the right.
 */
function choice(board, shown, place) {
  const { looked = {}, pictureKeys } = board.local;
  /** @type {Picture[] | undefined} Nothing, until they have been fetched. */
  const whole = looked[shown[place]];
  const pictures = shown.length > 1 ? whole && byPanel(whole) : whole;
  // The right follows the left, until it is given a picture of its own.
  const key = pictureKeys[place] ?? pictureKeys[0];
  return { pictures, one: pictures?.find((other) => other.key === key) ?? pictures?.[0] };
}

/**
 * Each chart fits itself to its own results, which would make unlike results look alike.
 * @param {Picture} one
 * @param {Picture} [other]
 * @returns {Picture}
 */
function onOneScale(one, other) {
  const [own, beside] = [one.panels[0], other?.panels[0]];
  if (one.key !== other?.key || own.kind !== beside.kind) return one;
  if (own.kind === "bars") {
    const rows = [...own.rows, ...beside.rows];
    const lengths = rows.flatMap(({ share, exact }) => [share[0] / (share[1] || 1), exact ?? 0]);
    return { ...one, panels: [{ ...own, most: own.most ?? Math.max(...lengths) }] };
  }
  /** @type {(string | number)[]} */
  const columns = beside.columns ?? [];
  if (own.kind !== "dots" || `${columns.slice(0, own.columns.length)}` !== `${own.columns}`)
    return one;
  const rows = own.rows.map((/** @type {any} */ row) => ({
    ...row,
    stacks: row.stacks && columns.map((_, at) => row.stacks[at] ?? []),
    heights: row.heights && columns.map((_, at) => row.heights[at] ?? 0),
  }));
  return { ...one, panels: [{ ...own, columns, rows }] };
}

/**
 * @param {Board} board
 * @param {number[]} shown
 * @param {number} place
 * @param {Picture[]} [pictures]
 * @param {Picture} [one]
 */
function lists(board, shown, place, pictures = [], one = undefined) {
  /** @type {Round[]} */
  const rounds = board.scene.rounds;
  const { pictureKeys } = board.local;
  /** @type {[number, string][]} */
  const names = rounds.map((round, n) => [
    round.id,
    `Round ${n + 1} · ${round.differs || titleOf(board, round)}`,
  ]);
  const chooseRound = (/** @type {number} */ id) =>
    board.set({ roundsShown: shown.map((old, at) => (at === place ? id : old)) });
  const choosePicture = (/** @type {string} */ to) =>
    board.set({ pictureKeys: place ? [pictureKeys[0], to] : [to] });
  /** @type {[string, string][]} */
  const options = pictures.map(({ key, title, name }) => [key, name ? `${title}: ${name}` : title]);
  const where = shown.length > 1 ? [" on the left", " on the right"][place] : "";
  const unseen = { unseenLabel: true };
  return h(
    "div.kw-row",
    null,
    !place && button("All rounds", () => show(board, [])),
    select(`Round${where}`, names, shown[place], chooseRound, unseen),
    one && options.length > 1 && select(`Picture${where}`, options, one.key, choosePicture, unseen),
  );
}
