// Between rounds: what to do next, what is known and due, and the learner's files.

import { button, card } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { wholeDevice } from "../shared/earlier.js";
import { uploadButton } from "../shared/files.js";
import { citation, stamp } from "../words/evidence.js";
import { emblem, felt } from "./word.js";

/** @typedef {import("../shared/board.js").Board} Board */

const STAGES = { new: "new", learning: "◐ learning", known: "✓ known" };
const TAKEAWAYS = { anki: "Anki deck", cards: "Flash cards", reference: "One-page reference" };

/** @param {Board} board */
export function homePage(board) {
  const units = board.kit.units.map((_, place) => unit(board, place));
  return h(
    "div.kw-learn-home",
    { key: "home" },
    h("div.kw-card.kw-stack.kw-learn-next", null, nextUp(board)),
    h("ol.kw-stack.kw-learn-path", { "aria-label": "The path" }, units),
    h("div.kw-stack", null, takeAway(board), keeping(board), wholeDevice(board), credit(board)),
  );
}

/** @param {Board} board */
function nextUp(board) {
  const { suggestion, stages } = board.scene.path;
  const known = Object.values(stages).filter((stage) => stage === "known").length;
  const fresh = Object.values(stages).every((stage) => stage === "new");
  // A review must not be given away, so it shows what is asked and never the words.
  const pieces = suggestion.words.map((word) => emblem(board, word)).filter(Boolean);
  const dice = board.kit.dice.acting.slice(0, 2).map(({ name }) => emblem(board, name));
  return [
    felt(pieces.length ? pieces.slice(0, 3) : dice),
    h("h2", null, fresh ? "Twelve faces in 15 minutes" : suggestion.title),
    h(
      "p",
      null,
      fresh
        ? "The Kwąt dice speak Awatese. Meet three words at a time, and play with them until they stick."
        : `You know ${known} of ${Object.keys(stages).length} words. ${outlook(board)}`,
    ),
    startButtons(board, fresh),
  ];
}

/**
 * When to come back.
 * @param {Board} board
 */
export function outlook({ scene }) {
  const { due, waits } = scene.path;
  const [soonest] = Object.values(waits);
  if (due.length) return `${due.length} ${due.length === 1 ? "is" : "are"} due for review.`;
  return soonest ? `The next review is ${soonest}.` : "";
}

/**
 * @param {Board} board
 * @param {boolean} [fresh]
 */
export function startButtons(board, fresh = false) {
  const { suggestion, onward } = board.scene.path;
  const label = {
    lesson: fresh ? "Start" : "Learn new words",
    check: "Test yourself",
    review: "Review",
    practice: "Practise",
  }[suggestion.purpose];
  const start = (/** @type {object} */ how) => () => board.send("start", how);
  const main = { class: "kw-primary", once: true, "data-focus": true };
  return h(
    "div.kw-row",
    null,
    button(label, start({}), { ...main, off: !board.ready }),
    suggestion.purpose === "review" &&
      onward &&
      button("Skip review", start({ skip_review: true }), { once: true }),
  );
}

/**
 * @param {Board} board
 * @param {number} place
 */
function unit(board, place) {
  const { title, words, secondHand } = board.kit.units[place];
  const done = board.scene.path.unitsDone[place];
  const verb = done ? "Practise" : "Learn";
  return h(
    "li.kw-card.kw-stack",
    null,
    h(
      "div.kw-learn-unit",
      null,
      h("span.kw-disc", { class: done && "kw-gain" }, done ? "✓" : place + 1),
      h("h3", null, title, " ", secondHand && stamp("second-hand")),
      button(verb, () => board.send("start", { unit: place }), {
        once: true,
        "aria-label": `${verb}: ${title}`,
      }),
    ),
    wordTiles(board, words),
  );
}

/**
 * Words with how well each is known, and when it is due.
 * @param {Board} board
 * @param {string[]} words
 */
export function wordTiles(board, words) {
  const { stages, waits, due } = board.scene.path;
  const tiles = words.map((word) => {
    const isDue = due.includes(word);
    return h(
      "li",
      { "data-stage": isDue ? "due" : stages[word] },
      emblem(board, word),
      // Seeing a word just before its review would make the review worthless.
      h("span.kw-word", null, isDue ? `“${board.kit.words[word].gloss}”?` : word),
      h("small", null, STAGES[stages[word]]),
      waits[word] && h(isDue ? "b" : "small", null, `due ${waits[word]}`),
    );
  });
  return h("ul.kw-learn-tiles", null, tiles);
}

/** @param {Board} board */
function takeAway(board) {
  const buttons = Object.entries(TAKEAWAYS).map(([what, label]) =>
    button(label, () => board.send("take away", { what }), { once: true }),
  );
  return card("Take it away", h("div.kw-row.kw-menu", null, buttons));
}

/** @param {Board} board */
function keeping(board) {
  const { mostBytes } = board.kit;
  const ask = (/** @type {boolean} */ erasing) => {
    board.set({ erasing });
    board.focus(erasing ? ".kw-learn-keep" : ".kw-learn-erase");
  };
  const erase = async () => {
    ask(false);
    await board.local.progress.erase();
    board.tell({ notice: "Your progress is erased from this browser." });
  };
  return card(
    "Your progress",
    h("p.kw-hint", null, "It stays in this browser. Export it to move it, or to keep a copy."),
    h(
      "div.kw-row.kw-menu",
      null,
      button("Export", () => board.send("export"), { once: true }),
      uploadButton(board, { label: "Import", action: "import", accept: ".json", mostBytes }),
      button("Erase…", () => ask(true), { class: "kw-learn-erase" }),
    ),
    board.local.erasing &&
      h(
        "div.kw-row.kw-learn-trouble",
        { role: "group", "aria-label": "Erase all progress?" },
        h("p", null, "Erase all progress in this browser? This cannot be undone."),
        button("Keep it", () => ask(false), { class: "kw-learn-keep" }),
        button("Erase it", erase),
      ),
  );
}

/** @param {Board} board */
export function credit({ kit }) {
  const [language, game, numbers] = kit.sources.map(citation);
  return h(
    "p.kw-hint",
    null,
    "Awatese is the constructed language of a fictional country, Awating. The letters on the acting die stand in for its native script. Sources: ",
    [language, "· ", game, "· ", numbers],
  );
}
