// A pupil's page: the lesson, led by the teacher.

import { lesson } from "../lesson/main.js";
import { widget } from "../shared/board.js";
import { h } from "../shared/dom.js";
import { askForNews, followNews, NEWS_MS, WHEN_LOST, wait } from "./news.js";

const JOIN_AGAIN_MS = 5000;

/** @param {import("./news.js").Board} board */
async function open(board) {
  let news = await askForNews();
  while (!news) news = await wait(NEWS_MS).then(askForNews);
  followNews(board, news.edition);
  while ((await board.send("join", { token: news.token ?? "" })).error) await wait(JOIN_AGAIN_MS);
}

/** @param {import("./news.js").Board} board */
function view(board) {
  return board.scene.inClass ? lesson.view(board) : h("p", { role: "status" }, "Joining…");
}

/**
 * A step that the teacher calls starts at its top, wherever the last one was scrolled to.
 * @param {import("./news.js").Board} board
 */
function afterDraw(board) {
  if (board.local.step !== board.scene.step) scrollTo(0, 0);
  board.local.step = board.scene.step;
  lesson.afterDraw(board);
}

export default widget({ ...lesson, open, view, afterDraw, whenLost: WHEN_LOST });
