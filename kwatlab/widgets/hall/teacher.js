// The projector in a round of games.

import { teacherPage } from "../classroom/leading.js";
import { picture } from "../classroom/picture.js";
import { stage } from "../classroom/stage.js";
import { button, card, segments } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { everyTable } from "./glance.js";

/**
 * @typedef {import("../shared/board.js").Board} Board
 * @typedef {{ title: string, rows: { rank: number, name: string, total: string }[],
 *   more: number }} Ranking
 */

const ROWS_IN_A_COLUMN = 12;
const MOST_COLUMNS = 4;

/** @param {Board} board */
function games(board) {
  const { tables, next, about } = board.scene;
  if (!tables.length) {
    const advice = `When the pupils are in, press ${next.label}. Latecomers are seated as they come.`;
    return card("Nobody is playing yet", h("p", null, about), h("p", null, advice));
  }
  return stage(board, h("p.kw-hall-status", null, next.status), everyTable(tables));
}

/** @param {Board} board */
function results(board) {
  /** @type {{ key: string, title: string, rankings?: Ranking[] }[]} */
  const screens = board.scene.results;
  const shown = screens.find(({ key }) => key === board.local.screen) ?? screens[0];
  /** @type {[string, string][]} */
  const options = screens.map(({ key, title }) => [key, title]);
  return stage(
    board,
    segments("Results", options, shown.key, (screen) => board.set({ screen })),
    shown.rankings ? h("div.kw-panels", null, shown.rankings.map(ranking)) : picture(board, shown),
  );
}

/**
 * @param {Ranking} list
 * @param {number} _
 * @param {Ranking[]} all Those that share the screen.
 */
function ranking({ title, rows, more }, _, all) {
  const columns = Math.min(
    Math.ceil(rows.length / ROWS_IN_A_COLUMN) || 1,
    MOST_COLUMNS / all.length,
  );
  const items = rows.map(({ rank, name, total }) =>
    h(
      "li",
      { "data-first": rank === 1 },
      h("b", null, rank),
      h("span", null, name),
      h("b", null, total),
    ),
  );
  const style = { "--columns": columns, "--rows": Math.ceil(rows.length / columns) };
  return h(
    "figure.kw-panel",
    null,
    h(
      "div.kw-card.kw-hall-ranking",
      { style },
      rows.length ? h("ol", null, items) : h("p", null, "Nobody has finished a game yet."),
    ),
    h("figcaption", null, title, more > 0 && `: the first ${rows.length} of ${rows.length + more}`),
  );
}

/**
 * The one thing that the teacher can do next. Ending people's games needs a second press.
 * @param {Board} board
 */
function nextStep(board) {
  const { action, label } = board.scene.next;
  const ask = (/** @type {boolean} */ finishing) => () => board.set({ finishing });
  const send = async () => {
    const { error } = await board.send(action);
    board.set({ finishing: false, ...(!error && { tab: "Games" }) });
  };
  if (action !== "finish")
    return action && button(label, send, { once: true, class: "kw-primary" });
  if (!board.local.finishing) return button(`${label}…`, ask(true));
  return [button("Play on", ask(false)), button("Let bots finish them", send, { once: true })];
}

teacherPage({
  tabs: { Games: games, Results: results },
  controls: nextStep,
  // Over "Game 1 of 4", "Round 2" would be read as a round of the games.
  isUnnumbered: true,
  hint: "When the pupils are in, press the coloured button above.",
});
