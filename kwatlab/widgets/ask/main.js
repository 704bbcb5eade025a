// Ask your own question: an experiment, an event and a few words become a lesson.

import { eventBuilders } from "../roller/builder.js";
import { felt } from "../roller/felt.js";
import { widget } from "../shared/board.js";
import { button, card, select, textField } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { copyLink, pageAddress } from "../shared/link.js";

/** @typedef {import("../shared/board.js").Board} Board */

export default widget({
  label: "Ask your own question",
  local: () => ({ typedText: null, typedTries: null }),
  view: (board) =>
    h(
      "div.kw-columns.kw-ask",
      null,
      experiment(board),
      event(board),
      h("div.kw-stack", null, question(board), isMade(board) && lesson(board)),
    ),
});

/** @param {Board} board */
function experiment(board) {
  const { experiment: chosen, table, inRoller } = board.scene;
  const options = [...board.kit.experiments, ...(chosen ? [] : [["", "From the roller"]])];
  const roller = { href: pageAddress(`dice.ipynb?${inRoller}`) };
  return card(
    "1. Choose an experiment",
    select("Experiment", options, chosen, (key) => board.send("choose experiment", { key }), {
      unseenLabel: true,
    }),
    felt(table, board.kit.faces, null),
    board.kit.dashboard &&
      h(
        "p.kw-hint",
        null,
        "For other coins, spinners, bags or cards, ",
        h("a", roller, "change it in the roller"),
        ", and press “Ask your own question” there.",
      ),
  );
}

/** @param {Board} board */
function event(board) {
  const { event: name, chance, lostEvent } = board.scene;
  return card(
    "2. Choose what to count",
    lostEvent &&
      h("p.kw-note", null, "These menus cannot say the roller’s event. Choose one here."),
    eventBuilders(board),
    h("p", null, h("b", null, `${name}. `), `The exact chance is ${chance}.`),
  );
}

/** @param {Board} board */
function typed({ local, scene }) {
  return { text: local.typedText ?? scene.text, tries: local.typedTries ?? scene.tries };
}

/**
 * A link is offered only while it says what is on screen.
 * @param {Board} board
 */
function isMade(board) {
  const { text, tries } = typed(board);
  return board.scene.made && text === board.scene.text && tries === board.scene.tries;
}

/** @param {Board} board */
function question(board) {
  const { text, tries } = typed(board);
  async function make() {
    const sent = typed(board);
    const { error } = await board.send("make", sent);
    const now = typed(board);
    // Anything typed while Python was answering stays.
    if (error || now.text !== sent.text || now.tries !== sent.tries) return;
    board.set({ typedText: null, typedTries: null });
  }
  return card(
    "3. Type your question",
    textField("Your question", text, (typedText) => board.set({ typedText }), {
      placeholder: board.kit.plainQuestion,
      maxlength: board.kit.longest,
      spellcheck: "true",
      onEnter: make,
    }),
    h(
      "div.kw-row",
      null,
      textField("Tries for each pupil", tries, (typedTries) => board.set({ typedTries }), {
        inputmode: "numeric",
        onEnter: make,
      }),
      button("Make the lesson", make, { class: !isMade(board) && "kw-primary", once: true }),
    ),
  );
}

/** @param {Board} board */
function lesson(board) {
  const { query, steps, minutes } = board.scene.made;
  const address = (/** @type {string} */ page, more = "") =>
    pageAddress(`${page}.ipynb?${query}${more}`);
  const opens = (/** @type {string} */ label, /** @type {string} */ href) =>
    h("a.kw-button", { href, target: "_blank" }, label);
  const copy = () =>
    copyLink(
      board,
      board.kit.dashboard ? address("question") : `?${query}`,
      "It holds the whole lesson, so keep it to use the lesson again.",
    );
  return card(
    "Your lesson is ready",
    h("p", null, `${steps.join(" → ")}. About ${minutes} minutes.`),
    h("div.kw-row", null, button("Copy the link for pupils", copy, { class: "kw-primary" })),
    board.kit.dashboard &&
      h(
        "div.kw-row.kw-menu",
        null,
        opens("Try it", address("question")),
        opens("Worksheet and key", address("printouts", "&paper=worksheet")),
        opens("Pool the results", address("pool")),
      ),
    h(
      "p.kw-hint",
      null,
      ["127.0.0.1", "localhost"].includes(location.hostname) &&
        "The link opens only on this computer, so reach pupils’ phones with a live class. ",
      "In a live class, open Set up, choose the lesson “Your own question”, and paste the link.",
    ),
  );
}
