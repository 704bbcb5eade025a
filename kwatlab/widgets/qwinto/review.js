// The review of a finished game: luck against decisions, and the costliest choices.

import { lineChart, seriesLook, ticksTo } from "../shared/chart.js";
import { button, dataTable, fold, segments } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { spoken } from "./advice.js";
import { signed } from "./sheet.js";

/** @typedef {import("../shared/board.js").Board} Board */

/**
 * @param {Board} board
 * @returns {[number, string][]} Each person's seat and name.
 */
function people(board) {
  const { names, bots } = board.scene;
  return [...names.entries()].filter(([seat]) => !bots[seat]);
}

/**
 * @param {Board} board
 * @param {number} seat
 */
async function askForReview(board, seat) {
  board.set({ reviewing: true });
  await board.send("review", { seat });
  board.set({ reviewing: false });
  board.focus(".kw-q-review h2");
  board.root.querySelector(".kw-q-parts")?.scrollIntoView({ block: "nearest" });
}

/**
 * @param {Board} board
 * @returns {[number, string] | undefined}
 */
function viewer(board) {
  return people(board).find(([, name]) => name === board.kit.viewer);
}

/**
 * A player who comes from a table has asked for their review already.
 * @param {Board} board
 */
export function openViewersReview(board) {
  if (!board.ready || board.local.hasArrived) return;
  board.local.hasArrived = true;
  const own = board.scene.winners && !board.scene.review && viewer(board);
  if (own) askForReview(board, own[0]);
}

/** @param {Board} board */
export function reviewButton(board) {
  const first = viewer(board) ?? people(board)[0];
  const { reviewing } = board.local;
  return (
    first &&
    button(reviewing ? "Reviewing…" : "Review", () => askForReview(board, first[0]), {
      class: "kw-q-lesser kw-q-ask",
      off: reviewing,
    })
  );
}

/** @param {Board} board */
export function reviewPanel(board) {
  const { review } = board.scene;
  if (!review) return null;
  const { seat, score, forecast, luck, decisions, slips, smallerSlips } = review;
  const alone = board.scene.names.length === 1;
  const chance = board.kit.dice ? "the rolls" : "the cards you drew";
  const meaning = (/** @type {string} */ name, /** @type {string} */ text) =>
    h("li", null, h("b", null, `${name}:`), ` ${text}`);
  const part = (/** @type {string} */ name, /** @type {string} */ points) =>
    h("div.kw-q-worth", null, h("b", null, signed(points)), " ", h("small", null, name));
  return h(
    "div.kw-card.kw-stack.kw-q-review",
    null,
    h("h2", { tabindex: -1 }, "Luck or decisions?"),
    people(board).length > 1 &&
      segments("Whose game", people(board), seat, (other) => askForReview(board, other)),
    h(
      "div.kw-q-parts",
      null,
      forecast && part("expected", forecast.expected),
      part("luck", luck),
      part("decisions", decisions),
      forecast && part("other", forecast.rest),
      forecast ? part("final score", `= ${score}`) : part("final score", score),
    ),
    h(
      "ul.kw-hint.kw-q-meanings",
      null,
      forecast &&
        meaning(
          "Expected",
          "the average score from the start, for someone who plays as the coach would.",
        ),
      meaning(
        "Luck",
        `how much better or worse than average ${chance} were. It evens out over many games.`,
      ),
      meaning("Decisions", "what your choices cost, judged by what you knew then."),
      forecast &&
        meaning(
          "Other",
          `${alone ? "" : "what the other players did, and "}the error in the coach’s estimates.`,
        ),
      !forecast &&
        h(
          "li",
          null,
          "Both are estimates. With cards, the coach can compare choices but cannot foretell a score.",
        ),
    ),
    h("h3", null, slips.length ? "Costliest choices" : "No choice cost you anything."),
    slips.length > 0 &&
      h(
        "ol.kw-q-advice",
        null,
        slips.map((slip) => slipLine(board, slip)),
      ),
    smallerSlips > 0 && h("p.kw-hint", null, `And ${smallerSlips} more that cost less.`),
    forecast && forecastChart(board),
  );
}

/**
 * @param {Board} board
 * @param {{ turn: number, moves: number, cost: string, total: number | null,
 *   chosen: string, best: string, exact: boolean, why: string }} slip
 */
function slipLine(board, { turn, moves, cost, total, chosen, best, exact, why }) {
  async function show() {
    Object.assign(board.local, { autoplay: false, botsWait: true, trying: null, picked: null });
    await board.send("slip", { moves });
    board.focus(".kw-q-ask");
    board.root.querySelector(".kw-q-felt")?.scrollIntoView({ block: "nearest" });
  }
  const made = total === null ? spoken(chosen) : `Total ${total}: ${chosen}`;
  const kind = exact ? "exact" : "estimated";
  return h(
    "li",
    null,
    h("div.kw-q-worth", null, h("b", null, `−${cost}`), " ", h("small", null, kind)),
    h("b", null, made),
    button(`Turn ${turn}`, show, { "aria-label": `Show turn ${turn}: ${made}` }),
    h("p", null, h("b", null, `Better: ${spoken(best)}.`), ` ${why}`),
  );
}

/** @param {Board} board */
function forecastChart(board) {
  const forecasts = board.scene.review.forecast.byTurn;
  const turns = [...forecasts.keys()];
  const ticks = ticksTo(Math.max(...forecasts, 10));
  const step = ticks[1];
  while (ticks[0] > Math.min(...forecasts)) ticks.unshift(ticks[0] - step);
  const name = "Expected final score";
  return [
    lineChart({
      label: "The expected final score after each turn. The table below has the numbers.",
      x: { title: "Turn", ticks: ticksTo(turns.at(-1)) },
      y: { title: "Points", ticks, write: signed },
      xs: turns,
      lines: [{ name, values: forecasts, ...seriesLook(0) }],
      cursor: board.scene.turn,
    }),
    fold(board, "forecastTable", "Show as a table", () =>
      dataTable(
        `${name} after each turn`,
        ["Turn", name],
        turns.map((turn) => [turn, signed(forecasts[turn].toFixed(1))]),
      ),
    ),
  ];
}
