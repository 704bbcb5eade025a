// The roller's page while a sampler's set-up is on the table.

import { button, card, select, shareButton } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { copyLink } from "../shared/link.js";
import { count, counted } from "../shared/numbers.js";
import { conditionBuilder } from "./builder.js";
import { classics } from "./classics.js";
import { contents } from "./devices.js";
import { felt, verb } from "./felt.js";
import { builtEventCard, resultsCard } from "./results.js";
import { samplesCard } from "./samples.js";
import { spaceCard } from "./space.js";
import { askButton } from "./tools.js";
import { kindPicker, throwButtons } from "./tray.js";

/**
 * @typedef {import("../shared/board.js").Board} Board
 * @typedef {import("./devices.js").Device} Device
 */

/** @param {Board} board */
export function samplerPage(board) {
  const { sampler, rolls } = board.scene;
  const { table, noun, until, contest, cover } = sampler;
  const score = h("b", null, rolls ? counted(rolls, noun) : `No ${noun}s yet`);
  return [
    h(
      "div.kw-stack",
      null,
      kindPicker(board),
      felt(table, board.kit.faces, score),
      contest && rivals(board, table.devices),
      throwButtons(board, verb(table), verb(table)),
      until &&
        conditionBuilder(
          "Try until",
          until.form,
          { menus: until.menus, fewest: 1, most: board.kit.mostClauses },
          (to) => board.send("wait for", { until: to }),
        ),
      cover === "hidden" && teachersCard(board),
      classics(board),
    ),
    h("div.kw-stack", null, resultsCard(board), spaceCard(board)),
    h("div.kw-stack", null, builtEventCard(board), samplesCard(board)),
    tools(board),
  ];
}

/**
 * Which two of several devices play. Choosing the other one's swaps nothing, so it is not offered.
 * @param {Board} board
 * @param {Device[]} devices
 */
function rivals(board, devices) {
  const names = devices.filter((one) => one.draws).map((one) => one.name);
  const pickers = names.map((name, place) => {
    /** @type {import("../shared/controls.js").Options} */
    const options = devices
      .filter((one) => one.name !== names[1 - place])
      .map((one) => [one.name, `${one.name}: ${contents(one)}`]);
    return select(place ? "Against" : "Play", options, name, (to) =>
      board.send("choose rivals", { names: names.with(place, to) }),
    );
  });
  return h("div.kw-row", null, pickers);
}

/** @param {Board} board */
function teachersCard(board) {
  async function share() {
    const { query } = await board.send("link for pupils");
    const link = `${location.origin}${location.pathname}?${query}`;
    await copyLink(board, link, "It keeps the contents hidden, and has no Reveal button.");
  }
  return card(
    "The contents are hidden",
    h(
      "div.kw-row.kw-menu",
      null,
      board.kit.dashboard && button("Link for pupils", share),
      button("Reveal", () => board.send("reveal"), { once: true }),
    ),
  );
}

/** @param {Board} board */
function tools(board) {
  const { rolls, sampler } = board.scene;
  return h(
    "div.kw-card.kw-roller-tools",
    null,
    h(
      "div.kw-row.kw-menu",
      null,
      button("Start again", () => board.send("reset"), { once: true }),
      button("Download CSV", () => board.send("download"), { off: !rolls, once: true }),
      shareButton(board),
      sampler.cover === "open" && askButton(board),
    ),
    h(
      "p.kw-hint",
      null,
      sampler.cover === "hidden" &&
        board.kit.dashboard &&
        "Share link keeps the Reveal button, so keep that link for yourself. ",
      `An experiment holds up to ${count(board.kit.mostTrials)} ${sampler.noun}s.`,
    ),
  );
}
