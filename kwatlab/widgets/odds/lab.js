// The odds lab's page.

import { widget } from "../shared/board.js";
import { button, checkbox, segments, shareButton } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { count } from "../shared/numbers.js";
import { askForSlices } from "../shared/slices.js";
import { lengthsCard, trailsCard } from "./charts.js";
import { scoresCard } from "./scores.js";
import { setupCard } from "./setup.js";
import { isOneGame, sharesTable, tableControls } from "./tables.js";

/** @typedef {import("../shared/board.js").Board} Board */

/** @param {Board} board */
function view(board) {
  const { setups, scores, followed } = board.scene;
  const shared = sharesTable(board);
  const chances = setups.flatMap(({ win }) => win.map(({ value }) => value));
  const fewest = Math.min(...setups.map(({ bots }) => bots.length));
  const most = Math.min(1, Math.ceil(10 * Math.max(1.5 / fewest, ...chances)) / 10);
  const cards = setups.map((_, place) =>
    setupCard(board, place, most, !shared && tableControls(board, [place])),
  );
  const scored = scores.map((one, place) =>
    scoresCard(one, followed, setups.length > 1 ? place : null),
  );
  // A game of one's own often comes alone, and then its scores fill the row.
  const [beside, below] = setups.length > 1 ? [[], scored] : [scored, []];
  return [
    h("div.kw-columns.kw-odds-setups", null, cards, beside),
    h("div.kw-columns.kw-odds-setups", null, tableCard(board, shared), simulationCard(board)),
    h("div.kw-columns", null, [trailsCard(board), lengthsCard(board)]),
    below.some(Boolean) && h("div.kw-columns", null, below),
  ];
}

/**
 * @param {Board} board
 * @param {boolean} shared
 */
function tableCard(board, shared) {
  const { setups } = board.scene;
  const places = setups.map((_, place) => place);
  const share = async (/** @type {boolean} */ on) => {
    board.set({ apart: !on, draft: null });
    const typed = Object.entries(setups[0].rules).map(([rule, v]) => [rule, String(v ?? "none")]);
    if (on) await board.send("rules", { places, rules: Object.fromEntries(typed) });
  };
  return h(
    "div.kw-card.kw-stack",
    null,
    h("h2", null, "Change the table"),
    shared && tableControls(board, places),
    h(
      "div.kw-row.kw-odds-switches",
      null,
      checkbox("Two set-ups", setups.length > 1, (on) => {
        board.set({ draft: null });
        board.send("compare", { on });
      }),
      setups.length > 1 && isOneGame(setups) && checkbox("Same table in both", shared, share),
    ),
  );
}

/** @param {Board} board */
function simulationCard(board) {
  const { setups, sizes: offered } = board.scene;
  const games = offered.includes(board.local.games) ? board.local.games : offered[1];
  const sizes = offered.map((size) => [size, count(size)]);
  return h(
    "div.kw-card.kw-stack",
    null,
    h("h2", null, setups.some(({ hasChoices }) => hasChoices) ? "Let the bots play" : "Try it"),
    h("p.kw-hint", null, botsHint(setups[0])),
    segments("Games to simulate", sizes, games, (size) => board.set({ games: size })),
    h(
      "div.kw-row.kw-menu",
      null,
      button(`Play ${count(games)} games`, () => board.send("simulate", { games }), {
        class: "kw-primary kw-odds-play",
      }),
      button("Stop", () => board.send("stop"), { off: !board.scene.working }),
      setups.every(({ ownGame }) => !ownGame) && shareButton(board),
    ),
  );
}

/** @param {any} setup */
function botsHint({ ownGame, hasChoices, offered }) {
  if (!ownGame) return "A roller never passes. A passer passes whenever the rules allow.";
  if (!hasChoices) return "Nobody has a choice to make in this game: chance decides it all.";
  const meanings = {
    random: "The bot “random” makes any legal move.",
    best: "The bot “best” plays as well as it can.",
  };
  return offered.map((name) => meanings[name] ?? "").join(" ");
}

export default widget({
  label: "Odds lab",
  local: () => ({ games: null, apart: false, draft: null }),
  view,
  afterDraw: (board) => askForSlices(board, ({ working }) => board.ready && working),
});
