// A round: how far it has got, the exercise, and the verdict on it.

import { button } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { progressBar } from "../shared/readouts.js";
import { stamp } from "../words/evidence.js";
import { actOut } from "./acting.js";
import { choose, matchUp, pressNumbered } from "./choosing.js";
import { outlook, startButtons, wordTiles } from "./home.js";
import { backupOffer } from "./persistence.js";
import { typeIn } from "./typing.js";
import { definition, emblem, felt, large, memoryAid } from "./word.js";

/** @typedef {import("../shared/board.js").Board} Board */

const VERDICTS = {
  right: "✓ Right",
  accents: "✓ Right, but for accents",
  wrong: "✕ Not quite",
  shown: "Here it is. It will come up again.",
};
const VIEWS = { meet, match: matchUp, act: actOut, type: typeIn, name: typeIn };

/** @param {Board} board */
export function roundPage(board) {
  const { title, done, length, exercise } = board.scene.round;
  const stop = () => board.send("stop");
  const view = exercise ? (VIEWS[exercise.kind] ?? choose) : summary;
  return h(
    "div.kw-card.kw-stack.kw-learn-stage",
    { key: "round", "data-kind": exercise?.kind, onkeydown: pressNumbered },
    h(
      "div.kw-learn-top",
      null,
      progressBar(title, done / length),
      button(exercise ? "Stop" : "All words", stop, { class: "kw-quiet" }),
    ),
    h("div.kw-stack", { key: board.local.step }, view(board, exercise)),
    exercise?.verdict && verdict(board, exercise),
    (exercise?.verdict || exercise?.kind === "meet") && onward(board, exercise),
  );
}

/**
 * @param {Board} board
 * @param {any} exercise
 */
function meet(board, { word }) {
  const { gloss, effect, said, secondHand } = board.kit.words[word];
  const fact = (/** @type {string} */ name, /** @type {any} */ ...text) =>
    h("div", null, h("dt.kw-hint", null, name), h("dd", null, text));
  return h(
    "div.kw-stack",
    { id: wordId(board) },
    h("h2", null, "A new word ", secondHand && stamp("second-hand")),
    felt(emblem(board, word, 0), large(word)),
    h(
      "dl.kw-learn-facts",
      null,
      fact(effect ? "Literally" : "It means", h("b", null, `“${gloss}”`)),
      effect && fact("In the game", effect),
      fact("Say it aloud", said.ipa, " ", stamp(said.certainty)),
    ),
    memoryAid(board, word),
  );
}

/** @param {Board} board */
function wordId(board) {
  return `kw-learn-${board.channel.prefix}`;
}

/**
 * @param {Board} board
 * @param {any} exercise
 */
function verdict(board, { kind, word, verdict, mistaken, letters, roll, acted }) {
  const spelt = letters.map(([letter, slipped]) => (slipped ? h("mark", null, letter) : letter));
  const misread = acted?.filter((/** @type {string} */ other) => !roll.includes(other)) ?? [];
  const instead = mistaken ? [mistaken] : misread;
  const lead = acted
    ? `What you did is ${acted.join(" ")}:`
    : "Your answer belongs to another word:";
  return h(
    "div.kw-stack.kw-learn-verdict",
    { "data-verdict": verdict },
    h("h3", null, VERDICTS[verdict], spelt.length > 0 && [": ", h("span", null, spelt)]),
    kind !== "match" && (roll ?? [word]).map((shown) => definition(board, shown)),
    instead.length > 0 && [
      h("p.kw-learn-instead", null, lead),
      instead.map((/** @type {string} */ other) => definition(board, other)),
    ],
    ["wrong", "shown"].includes(verdict) && !roll && memoryAid(board, word),
  );
}

/**
 * @param {Board} board
 * @param {any} exercise
 */
function onward(board, { kind }) {
  const main = { class: "kw-primary", once: true, "data-focus": true, key: board.local.step };
  const described = kind === "meet" ? { "aria-describedby": wordId(board) } : {};
  const goOn = () => board.send("go on");
  return h("div.kw-row.kw-learn-onward", null, button("Next", goOn, { ...main, ...described }));
}

/** @param {Board} board */
function summary(board) {
  const { purpose, title, words, missed } = board.scene.round;
  const { suggestion } = board.scene.path;
  const isKeptHere = !board.kit.live;
  const firstTime = words.filter((/** @type {string} */ word) => !missed.includes(word)).length;
  const news = {
    lesson: `You have typed ${words.length === 1 ? "it" : "each one"} from memory.`,
    check: `${firstTime} of ${words.length} without a slip.`,
  }[purpose];
  return [
    h("h2", { role: "status" }, `★ ${title}: done`),
    h("p", null, news, " ", outlook(board)),
    wordTiles(board, words),
    purpose === "check" &&
      isKeptHere &&
      words.some((/** @type {string} */ word) => board.kit.words[word].effect) &&
      h("p.kw-learn-aid", null, "In the Kwąt game, the English for the faces you know now fades."),
    h("p.kw-hint", null, `Next: ${suggestion.title}`),
    startButtons(board),
    isKeptHere && backupOffer(board),
  ];
}
