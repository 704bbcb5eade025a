// A part of the projector that takes the rest of the window.

import { h } from "../shared/dom.js";

/**
 * What stands above and below it varies, so that is measured after each draw.
 * @param {import("../shared/board.js").Board} board
 * @param {...import("../shared/dom.js").Child} content
 */
export function stage(board, ...content) {
  queueMicrotask(() => {
    const box = board.kit.dashboard && board.root.querySelector(".kw-stage");
    if (!box) return;
    const notices = board.root.querySelector(".kw-notices")?.clientHeight ?? 0;
    const taken = Math.ceil(box.getBoundingClientRect().top + scrollY + notices);
    board.root.style.setProperty("--kw-stage", `calc(100dvh - ${taken}px - 2.1em)`);
  });
  return h("div.kw-stage", null, content);
}
