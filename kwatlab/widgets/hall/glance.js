// Every table at a glance. The tiles share one screen, and say less as they get smaller.

import { h } from "../shared/dom.js";

/**
 * @typedef {{ name: string, total: number, look: string }} Seat
 * @typedef {{ number: number, turns: number, isOver: boolean, seats: Seat[] }} Table
 */

// A projector's free space is about this many times as wide as it is high.
const SHAPE = 2.8;
// The width that a tile needs, in the heights of its lines.
const [NAMED_WIDTH, NAMELESS_WIDTH] = [8, 4];
const MOST_NAMED_LINES = 200;
/** @type {Record<string, string>} */
const MARKS = { won: "★", away: "away", next: "▸" };
/** @type {Record<string, string>} */
const WORDS = { won: ", won", away: ", away", next: ", to move" };

/** @param {Table[]} tables */
export function everyTable(tables) {
  const seats = tables[0].seats.length;
  const lines = seats + 1;
  const width = tables.length * lines > MOST_NAMED_LINES ? NAMELESS_WIDTH : NAMED_WIDTH;
  const tileShape = Math.min(width / lines, 2.5);
  const rows = Math.max(1, Math.round(Math.sqrt((tables.length * tileShape) / SHAPE)));
  const style = { "--columns": Math.ceil(tables.length / rows), "--lines": lines };
  const most = Math.max(1, ...tables.flatMap((table) => table.seats.map(({ total }) => total)));
  const tiles = tables.map((table) => tile(table, most));
  return h("ul.kw-hall-tables", { "aria-label": "Tables", style }, tiles);
}

/**
 * @param {Table} table
 * @param {number} most The total that fills a bar.
 */
function tile({ number, turns, isOver, seats }, most) {
  const alone = seats.length === 1;
  const progress = isOver ? "finished" : `turn ${turns + 1}`;
  const said = seats.map(
    ({ name, total, look }) => `${name} ${total}${(!alone && WORDS[look]) || ""}`,
  );
  const rows = seats.map(({ name, total, look }) =>
    h(
      "p",
      {
        "data-look": alone && look !== "away" ? "" : look,
        style: { "--share": Math.max(0, total) / most },
      },
      h("span", null, name),
      h("i", null, (!alone || look === "away") && MARKS[look]),
      h("b", null, String(total).replace("-", "−")),
    ),
  );
  const label = `${alone ? "" : `Table ${number}, `}${progress}: ${said.join("; ")}`;
  return h(
    "li",
    { key: number, "data-over": isOver },
    h(
      "div",
      { role: "img", "aria-label": label },
      h(
        "header",
        null,
        h("b", null, !alone && [h("span", null, "Table "), number]),
        isOver ? h("small", null, h("span", null, "finished "), "✓") : h("small", null, progress),
      ),
      rows,
    ),
  );
}
