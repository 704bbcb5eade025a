// Tokens over time.

import { lineChart, seriesLook, ticksTo } from "../shared/chart.js";
import { card, dataTable, fold } from "../shared/controls.js";
import { h } from "../shared/dom.js";

/** @param {import("../shared/board.js").Board} board */
export function tokenHistory(board) {
  const { chart, names, turn } = board.scene;
  const lines = [
    ...names.map((name, seat) => ({ name, values: chart.hands[seat], ...seriesLook(seat) })),
    { name: "Pot", values: chart.pot, colour: "var(--kw-edge)", dash: "0.1 6" },
  ];
  const [turns, most] = [chart.turns.at(-1), Math.max(...lines.flatMap(({ values }) => values))];
  return card(
    "Tokens over time",
    lineChart({
      label: "Each player’s tokens after each turn. The table below has the numbers.",
      x: { title: "Turn", ticks: ticksTo(Math.max(turns, 10)) },
      y: { title: "Tokens", ticks: ticksTo(most) },
      xs: chart.turns,
      lines,
      cursor: Math.min(turn, turns),
    }),
    chart.turns.length <= turns &&
      h("p.kw-hint", null, `Drawn from ${chart.turns.length - 1} of the ${turns} turns.`),
    fold(board, "tokenTable", "Show as a table", () =>
      dataTable(
        "Tokens after each turn",
        ["Turn", ...lines.map(({ name }) => name)],
        chart.turns.map((number, n) => [number, ...lines.map(({ values }) => values[n])]),
      ),
    ),
  );
}
