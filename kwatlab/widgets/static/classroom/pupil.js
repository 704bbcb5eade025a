// A pupil's page: the lesson, led by the teacher.

import { lesson } from "../lesson/main.js";
import { widget } from "../shared/board.js";
import { h } from "../shared/dom.js";
import { askForNews, followNews, WHEN_LOST, wait } from "./news.js";

const NEWS_MS = 1000;

/** @param {import("./news.js").Board} board */
async function open(board) {
  let news = await askForNews();
  while (!news) news = await wait(NEWS_MS).then(askForNews);
  followNews(board, NEWS_MS, news.edition);
  while ((await board.send("join", { token: news.token ?? "" })).error) await wait(5 * NEWS_MS);
}

/** @param {import("./news.js").Board} board */
function view(board) {
  return board.scene.inClass ? lesson.view(board) : h("p", { role: "status" }, "Joining…");
}

export default widget({ ...lesson, open, view, whenLost: WHEN_LOST });
