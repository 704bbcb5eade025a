// One word's card: its meaning, what it does at the table, how it is said, and its source.

import { kwatTable } from "../kwat/table.js";
import { button, iconButton } from "../shared/controls.js";
import { die } from "../shared/dice.js";
import { h } from "../shared/dom.js";
import { citation, soundList, stamp } from "./evidence.js";
import { replay, wordTile } from "./tile.js";

/** @typedef {import("../shared/board.js").Board} Board */

const BACK = "M15.5 4 18 6.4 12.4 12 18 17.6 15.5 20l-8-8z";
const AGAIN = "M12 5V1L6 6l6 5V7a6 6 0 1 1-6 6H4a8 8 0 1 0 8-8z";
const DIE_OF_TOPIC = { action: "acting", amount: "counting" };

/** @param {Board} board */
export function wordCard(board) {
  const { card } = board.scene;
  const step = (/** @type {boolean} */ forward) => () => board.send("step", { forward });
  return h(
    "div.kw-card.kw-word-card",
    { role: "group", "aria-label": "The chosen word" },
    h(
      "div.kw-word-head",
      null,
      heading(board),
      h(
        "div.kw-row",
        null,
        iconButton("Previous word", BACK, step(false)),
        button("Next word", step(true), { class: "kw-primary" }),
      ),
    ),
    h("div.kw-word-body", null, [
      card.example ? inTheGame(board) : offTheDice(card),
      h(
        "div.kw-stack",
        null,
        section("How to say it", howToSay(card)),
        card.mark && section("On the die", h("p", null, markNote(card))),
        card.lookAlikes.length > 0 && section("Easily mixed up with", lookAlikes(board)),
        section("Source", h("p", null, citation(card.source))),
      ),
    ]),
  );
}

/** @param {Board} board */
function heading({ scene: { card }, kit, local }) {
  const faces = kit.dice[DIE_OF_TOPIC[card.topic]];
  // A face's gloss must not be taken for what it does in the game.
  const lead = faces ? "literally " : "means ";
  return h(
    "div.kw-word-title",
    null,
    faces && die(faces, card.word, `${card.word} ${local.replays}`),
    card.topic === "number" && h("div.kw-token.kw-word-numeral", null, card.number),
    h(
      "div",
      null,
      h("h2", { class: card.word.length > 10 && "kw-word-long" }, card.word),
      h("p", null, h("span.kw-hint", null, lead), `“${card.gloss}” `, caveat(card)),
    ),
  );
}

/** @param {any} card */
function caveat({ topic, language, source }) {
  if (topic === "other language") return stamp(`${language}, not Awatese`);
  return source.second_hand && stamp("second-hand");
}

/** @param {Board} board */
function inTheGame(board) {
  const { word, effect, example } = board.scene.card;
  return section(
    "In the game",
    h("p.kw-word-effect", null, effect),
    h("div", { key: word }, kwatTable(example.table, board.local.replays, example.notes)),
    h(
      "div.kw-word-story",
      null,
      h("p", null, example.story),
      iconButton("Show it again", AGAIN, () => replay(board)),
    ),
  );
}

/**
 * What stands in for the table on a card that is no face.
 * @param {any} card
 */
function offTheDice({ word, number, topic, language }) {
  if (topic === "other language") {
    return section("In the game", h("p", null, `This is what speakers of ${language} call Kwąt.`));
  }
  if (word === "kwąt") {
    const note = "The game’s own name, probably because its players trade so much with each other.";
    return section("In the game", h("p", null, note));
  }
  if (number === null) return null;
  const coins = Array.from({ length: number }, () => h("i.kw-coin"));
  return section(
    "In tokens",
    h("div.kw-felt.kw-word-heap", { role: "img", "aria-label": `${number} tokens` }, coins),
    number > 10 && h("p", null, "From 11 to 19, say ziya (ten) and then the rest."),
  );
}

/** @param {any} card */
function howToSay({ said, language }) {
  if (!said) return h("p", null, `We have no source for the sounds of ${language}.`);
  return [
    h("p", null, h("span.kw-word-ipa", null, said.ipa), " ", stamp(said.certainty)),
    soundList(said.sounds),
    said.certainty !== "published" &&
      h("p.kw-hint", null, "Worked out from the spelling and the published list of sounds."),
  ];
}

/** @param {any} card */
function markNote({ topic, mark }) {
  const place = `the ${DIE_OF_TOPIC[topic]} die`;
  if (mark === "blank") return `The blank of ${place}. The other die’s blank is another word.`;
  if (topic === "action") return `“${mark}” stands in for a letter of the native script.`;
  return `The ${mark} on ${place}.`;
}

/** @param {Board} board */
function lookAlikes(board) {
  const tiles = board.scene.card.lookAlikes.map((word) => wordTile(board, word));
  return h("div.kw-word-tiles", null, tiles);
}

/**
 * @param {string} title
 * @param {...import("../shared/dom.js").Child} content
 */
function section(title, ...content) {
  return h("div.kw-word-section", null, h("h3", null, title), content);
}
