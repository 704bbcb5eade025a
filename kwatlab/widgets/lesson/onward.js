// Where a finished lesson leads.

import { h } from "../shared/dom.js";
import { pageAddress } from "../shared/link.js";

/**
 * Only the course's own lessons lead on. In a class, the teacher chooses what comes next.
 * @param {import("./parts.js").Board} board
 */
export function nextLesson({ scene: { onward, inClass }, root }) {
  if (!onward || inClass) return null;
  // A notebook's address says nothing of where its neighbours are.
  const isPage = Boolean(root.closest(".kwatlab-page"));
  const link = (/** @type {string} */ notebook, /** @type {string} */ text) =>
    h(
      "div.kw-row",
      null,
      h("a.kw-button.kw-primary.kw-onward", { href: pageAddress(notebook) }, text),
    );
  const { number, title, notebook } = onward;
  if (!notebook) {
    const play = isPage && link("../dashboards/kwat.ipynb", "Play a game of Kwąt");
    return [h("p", null, "That was the last lesson of the course."), play];
  }
  if (isPage) return link(notebook, `Next lesson: ${title}`);
  const how = ` Open ${notebook}, or run LessonPlayer(${number}) in a new cell.`;
  return h("p", null, h("b", null, `Next lesson: ${title}`), how);
}
