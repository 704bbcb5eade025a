// What the teacher's page has in every kind of round. It is made for a projector.

import { overSocket } from "../hosts/socket.js";
import { widget } from "../shared/board.js";
import { askFirst, button, card, checkbox, dataTable } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { entrance, spaced } from "../shared/entrance.js";
import { copyLink } from "../shared/link.js";
import { counted } from "../shared/numbers.js";
import { copiesCard, copyNotes, DELETING, forgetCopy, keepCopies, rescue } from "./copies.js";
import { deskLink, doorway, pauseButton } from "./doorway.js";
import { roundForm } from "./forms.js";
import { fetchPictures, roundsList, roundsOnShow } from "./rounds.js";
import { stage } from "./stage.js";
import { tabbed } from "./tabs.js";

/**
 * @typedef {import("../shared/board.js").Board} Board
 * @typedef {(board: Board) => import("../shared/dom.js").Child} View
 * @typedef {object} Kind What one kind of round adds.
 * @property {Record<string, View>} tabs They go between Join and Set up.
 * @property {View} [above] Shown above the tabs, unless an earlier round is on show.
 * @property {View} [controls] Buttons beside Pause.
 * @property {View} [setUp] More cards for Set up.
 * @property {boolean} [isUnnumbered] Leaves the round's number out of the heading.
 * @property {string} [hint] What to do once the pupils have joined.
 */

/**
 * Shows the teacher's page. A kind's entry module calls this once.
 * @param {Kind} kind
 * @param {Partial<import("../shared/board.js").Design>} [design] Hooks that its views need.
 */
export function teacherPage(kind, design = {}) {
  overSocket(
    widget({
      ...design,
      label: "Teacher’s page",
      local: () => ({ ...design.local?.(), tab: "Join" }),
      drafts: ["codes", "plan"],
      open: keepCopies,
      whenLost: rescue,
      view: (board) => view(board, kind),
      afterDraw(board) {
        design.afterDraw?.(board);
        fetchPictures(board);
      },
    }),
  );
}

/**
 * @param {Board} board
 * @param {Kind} kind
 */
function view(board, kind) {
  const { title, joined, paused, round, trouble, doorOpen, unlikely, moved } = board.scene;
  const looked = roundsOnShow(board);
  const tabs = {
    Join: () => door(board, kind.hint),
    ...kind.tabs,
    "Set up": () => looked || setUp(board, kind),
  };
  return [
    h(
      "div.kw-class-bar",
      null,
      h(
        "h2.kw-class-title",
        null,
        h("span", { title }, title),
        round > 1 && !kind.isUnnumbered && h("span.kw-hint", null, ` Round ${round}`),
      ),
      h(
        "p.kw-class-status",
        null,
        paused && h("b.kw-class-paused", null, "Paused"),
        !doorOpen && h("b.kw-class-paused", null, "Door closed"),
        h("a", deskLink(board), "Who needs help", unlikely > 0 && ` (⚠ ${unlikely} unlikely)`),
        h("b", { role: "status" }, `${joined} joined`),
        h("span", null, "Code ", h("b", null, spaced(board.scene.door.code))),
      ),
    ),
    trouble && h("p.kw-note.kw-error", { role: "alert" }, trouble),
    moved &&
      board.local.tab === "Join" &&
      !board.local.knowsOfMove &&
      h(
        "div.kw-note",
        { role: "alert" },
        h("p", null, moved),
        button("Got it", () => board.set({ knowsOfMove: true })),
      ),
    copyNotes(board, !joined),
    !looked && kind.above?.(board),
    tabbed(board, tabs, [pauseButton(board), kind.controls?.(board)]),
  ];
}

/**
 * @param {Board} board
 * @param {string} [hint]
 */
function door(board, hint) {
  const { door, joined, expected, names, doorOpen } = board.scene;
  const ready = `✓ Ready for ${expected ? counted(expected, "pupil") : "your class"}`;
  const copy = () => copyLink(board, door.link, "It lets a pupil straight in.");
  return stage(
    board,
    entrance(
      door,
      names ? nameList(names) : crowd(joined),
      h("p", null, doorOpen ? ready : "The door is closed to new pupils."),
    ),
    h(
      "div.kw-row.kw-class-doorway",
      null,
      button("Copy the pupils’ link", copy),
      doorway(board),
      checkbox("Show names", Boolean(names), (on) => board.send("show names", { on })),
      h("p.kw-hint", null, "Choose another lesson under Set up. ", hint),
    ),
  );
}

/**
 * A dot for each pupil. Many dots shrink, and so take no more room than a few.
 * @param {number} pupils
 */
function crowd(pupils) {
  const dots = Array.from({ length: pupils }, () => h("i.kw-dot"));
  const style = { "--kw-dot": `${Math.min(1.1, 6 / Math.sqrt(pupils))}em` };
  return h("div.kw-class-crowd", { "aria-hidden": true, style }, dots);
}

/** @param {Record<string, string>} names */
function nameList(names) {
  const sorted = Object.values(names).sort((one, other) => one.localeCompare(other));
  const items = sorted.map((name) => h("li", null, h("bdi", null, name)));
  return h("ul.kw-class-names", { "aria-label": "Pupils", tabindex: 0 }, items);
}

/**
 * @param {Board} board
 * @param {Kind} kind
 */
function setUp(board, kind) {
  return h(
    "div.kw-columns",
    null,
    h("div.kw-stack", null, roundForm(board, "Join", { class: "kw-primary" }), roundsList(board)),
    h("div.kw-stack", null, classes(board), copiesCard(board), kind.setUp?.(board)),
  );
}

/** @param {Board} board */
function classes(board) {
  /** @type {{ key: string, title: string }[]} */
  const lessons = board.kit.lessons;
  /** @type {any[]} */
  const all = board.scene.classes;
  const rows = all.map(({ id, code, started, lesson: key, pupils, open }) => [
    [started, h("div.kw-hint", null, lessons.find((one) => one.key === key)?.title)],
    pupils,
    open ? h("b", null, "Open now") : classButtons(board, id, { code, started }),
  ]);
  return card(
    "Classes",
    dataTable("Classes", ["Class", "Pupils", "Results"], rows),
    h(
      "div.kw-row",
      null,
      button("Start a new class", () => board.send("new class"), { once: true }),
      h("span.kw-hint", null, "It gets a new code. This one is kept."),
    ),
  );
}

/**
 * @param {Board} board
 * @param {number} which
 * @param {{ code: string, started: string }} copy
 */
function classButtons(board, which, copy) {
  const send = (/** @type {string} */ action) => () => board.send(action, { which });
  const erase = async () => (await send("delete")()).error || forgetCopy(board, copy);
  const reopen = button("Reopen", send("reopen class"), { once: true });
  const buttons = askFirst(board, `class ${which}`, DELETING, erase, reopen);
  return h("div.kw-row.kw-class-buttons", null, buttons);
}
