// The Markov explorer's page: one state, lit as a position, in the graph and in the matrix.

import { changedFaces, designChanges } from "../kwat/design.js";
import { kwatTable } from "../kwat/table.js";
import { widget } from "../shared/board.js";
import { button, card, select, shareButton } from "../shared/controls.js";
import { captionedDie } from "../shared/dice.js";
import { h } from "../shared/dom.js";
import { percent } from "../shared/numbers.js";
import { anyOutlook, anyStory, anyTable } from "./any-position.js";
import { kindTag } from "./figures.js";
import { stateGraph } from "./graph.js";
import { matrixTable, rowList, watchWidth } from "./matrix.js";

/** @typedef {import("../shared/board.js").Board} Board */

/** @param {Board} board */
function view(board) {
  const { names, state, total, rounded, whole, ownGame } = board.scene;
  const unit = rounded ? "rounded percentages" : `ways out of ${total}`;
  const cells = rounded ? "The chance, as a rounded percentage," : `Ways out of ${total}`;
  const part =
    "This game is too large to draw whole, so here is where this state most often leads.";
  const exact = kindTag({ kind: "exact" });
  return [
    h(
      "div.kw-columns.kw-markov",
      null,
      positionCard(board),
      card(
        "The graph",
        stateGraph(board),
        h(
          "p.kw-hint",
          null,
          !whole && `${part} `,
          `Choose any state. Small numbers are ${unit}. `,
          exact,
        ),
      ),
    ),
    h("div.kw-columns.kw-markov", null, [
      whole &&
        card(
          "The matrix",
          matrixTable(board),
          h("p.kw-hint", null, `${cells} to go from the row to the column. `, exact),
        ),
      card(`Row ${names[state]}, ${ownGame ? "step by step" : "roll by roll"}`, rowList(board)),
    ]),
  ];
}

/** @param {Board} board */
function positionCard(board) {
  const { names, labels, state, position, ownGame } = board.scene;
  const step = ownGame ? "Play a turn" : "Roll";
  return card(
    position ? `State ${names[state]}: ${labels[state]}` : `The end: ${labels[state]}`,
    h(
      "div.kw-markov-position",
      { class: ownGame && "kw-markov-any" },
      position
        ? ownGame
          ? anyTable(board)
          : kwatTable(position.table, null)
        : h(
            "p.kw-felt.kw-markov-end",
            null,
            "The game is over, and the chain stays here for ever.",
          ),
    ),
    h(
      "div.kw-row",
      null,
      button(position ? step : "Back to the start", () => board.send("roll"), {
        class: "kw-primary",
        once: !position,
      }),
    ),
    ownGame ? anyStory(board) : lastRoll(board),
    position && (ownGame ? anyOutlook : outlook)(position),
    h(
      "div.kw-row.kw-menu",
      null,
      ownGame
        ? [
            h("p.kw-hint", null, ownGame),
            position && button("Start again", () => board.send("restart")),
          ]
        : [tableChoice(board), shareButton(board)],
    ),
  );
}

/** @param {Board} board */
function lastRoll({ scene, kit }) {
  const { lastRoll: roll, names, state, position, revision } = scene;
  const turned = "After each turn the table is turned, so that whoever is next becomes the Roller.";
  const changed = changedFaces(scene.rules);
  const gloss = ({ name, gloss = "" }) => (changed[name] ? `here: ${changed[name]}` : gloss);
  const dice = ["acting", "counting"].map((which) =>
    captionedDie(kit.dice[which], roll?.[which] ?? null, roll ? revision : null, which, gloss),
  );
  const changes = designChanges(scene.rules);
  const text = roll
    ? [
        h("b", null, `${names[roll.from]} → ${names[state]}. `),
        roll.story,
        position && " The table turns.",
      ]
    : [turned, changes.length > 0 && [" ", h("b", null, "Redesigned. "), `${changes.join("; ")}.`]];
  return h("div.kw-markov-roll", null, dice, h("p", null, text));
}

/** @param {any} position */
function outlook({ win, meanTurns }) {
  return h(
    "p",
    null,
    "From here the Roller wins ",
    h("b", null, percent(win.value, 2)),
    " of games, and they last ",
    h("b", null, meanTurns.value.toFixed(2)),
    " more turns on average. ",
    h("small", null, kindTag(win), win.fraction && ` ${win.fraction}`),
  );
}

/** @param {Board} board */
function tableChoice(board) {
  const { size: now, rules } = board.scene;
  const present = String([now[0], rules.seat_tokens?.join(" / ") ?? now[1], now[2]]);
  const sizes = [...new Set([...board.kit.tables.map(String), present])];
  const options = sizes.map((size) => {
    const [players, tokens, pot] = size.split(",");
    return [
      size,
      `${players} players with ${tokens}${tokens.includes("/") ? "" : " each"}, pot ${pot}`,
    ];
  });
  const change = (/** @type {string} */ size) => {
    const [players, tokens, pot] = size.split(",").map(Number);
    board.send("table", { players, tokens, pot });
  };
  return select("Table", options, present, change, { unseenLabel: true });
}

export default widget({ label: "Markov explorer", view, afterDraw: watchWidth });
