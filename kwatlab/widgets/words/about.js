// What Awatese and Awating are, and whom we owe them to.

import { card } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { citation, soundList } from "./evidence.js";

const paragraphs = (/** @type {string[]} */ ...texts) => texts.map((text) => h("p", null, text));

/** @param {any} kit */
export function aboutPage({ letters, sources }) {
  const credits = [
    ["The language", sources.language],
    ["The game and its words", sources.game],
    ["The sounds", sources.sounds],
    ["The numbers above three", sources.numbers],
  ].map(([what, source]) => h("p", null, `${what}: `, citation(source)));
  return h(
    "div.kw-columns",
    { key: "about" },
    h(
      "div.kw-stack",
      null,
      card(
        "An invented language",
        paragraphs(
          "Awating is a fictional country, part of a world that many people build together. " +
            "Awatese is its constructed language, published on ConWorkShop.",
          "In the story, Awating’s families bring out Kwąt on holidays, and young and old play " +
            "for marbles or coins, though the law forbids gambling. Shops sell the dice; " +
            "villagers carve and paint their own. Young people took the game up after 1981, " +
            "when the country became sovereign and schools taught its script again.",
        ),
      ),
      card(
        "The letters on the dice",
        paragraphs(
          "Awatese has its own script, an abugida. The acting die carries one of its letters on " +
            "every face but the blank. We lack the font, so O, r, Ro, po and x stand in for them.",
          "A counting die often has only shapes, as ours does. Some also have native digits, " +
            "with łam and nanarą written out.",
        ),
      ),
    ),
    h(
      "div.kw-stack",
      null,
      card(
        "Saying the words",
        paragraphs(
          "We know how one word is said: kwąt is [kwɐt]. For the rest we match letters to the " +
            "published list of sounds. Stress, length and tone never tell two words apart.",
        ),
        soundList(letters),
        h(
          "p.kw-hint",
          null,
          "We read every other letter as the same phonetic symbol. The comparisons are our own.",
        ),
      ),
      card(
        "Credit",
        paragraphs("The language and the game are their authors’ work. We have added no word."),
        credits,
      ),
    ),
  );
}
