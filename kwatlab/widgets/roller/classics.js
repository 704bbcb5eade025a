// The experiments that are one tap away, and the way to one's own.

import { button } from "../shared/controls.js";
import { h } from "../shared/dom.js";
import { openEditor } from "./editor.js";
import { HORSE } from "./felt.js";

/** @type {Record<string, string>} */
const ICONS = {
  coins: "M9 2a7 7 0 1 0 .1 0zM9 5a4 4 0 1 0 .1 0zM18.5 8a7 7 0 1 1-10.5 10",
  spinner: "M12 2a10 10 0 1 0 .1 0zM12 2v20M12 12l-8.5 5M12 12l6-4",
  bag: "M9 8C1 15 3 22 12 22s11-7 3-14l2-5H7zM8 8h8",
  difference: "M1 8h7v8H1zM16 8h7v8h-7zM10.5 12h3M4.5 12h.1M19.5 12h.1",
  "non-transitive": "M9 2h6v6H9zM2 15h6v6H2zM16 15h6v6h-6zM17 8l2 4M13.5 18h-3M5 12l2-4",
  "horse-race": HORSE,
};

/** @param {import("../shared/board.js").Board} board */
export function classics(board) {
  const chosen = board.scene.sampler?.classic;
  async function choose(/** @type {string} */ key) {
    await board.send("choose classic", { key });
    board.root.querySelector(".kw-felt")?.scrollIntoView({ block: "nearest" });
  }
  const tiles = board.kit.classics.map((/** @type {string[]} */ [key, title]) => {
    const icon = h(
      "svg",
      { viewBox: "0 0 24 24", "aria-hidden": true },
      h("path", { d: ICONS[key] }),
    );
    return button([icon, title], () => choose(key), { "aria-pressed": key === chosen });
  });
  const isHidden = board.scene.sampler && board.scene.sampler.cover !== "open";
  const label = board.scene.sampler ? "Change this set-up" : "Make your own";
  return h(
    "div.kw-classics",
    { role: "group", "aria-label": "More experiments" },
    tiles,
    !isHidden && button(label, () => openEditor(board), { class: "kw-open-editor" }),
  );
}
