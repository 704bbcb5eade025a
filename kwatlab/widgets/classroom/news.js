// Listens to the class server, so that a kernel is woken only when there is something new.

// The least time between two pieces of news.
export const NEWS_MS = 400;
const LOST_FOR_MS = 12_000;
// A request sent just as a phone fell asleep is never answered.
const ASK_AGAIN_MS = 6000;

export const WHEN_LOST =
  "The class is out of reach. Work is saved, and this page will come back by itself.";

/**
 * @typedef {import("../shared/board.js").Board} Board
 * @typedef {{ seated: boolean, edition: string } & Record<string, any>} News
 */

/**
 * @param {string} [seen] With this edition, the server waits a few seconds for a newer one.
 * @returns {Promise<News | null>} Null while the server cannot be reached.
 */
export function askForNews(seen = "") {
  const { kernelId } = JSON.parse(document.getElementById("jupyter-config-data").textContent);
  return fetch(`/news/${kernelId}?${new URLSearchParams({ seen })}`, {
    signal: AbortSignal.timeout?.(8000),
  })
    .then((response) => response.json())
    .catch(() => null);
}

/** @param {number} ms */
export function wait(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/**
 * Keeps a board up to date, and reloads a page that has lost its kernel once the server is there.
 * @param {Board} board
 * @param {string} [edition] What the board has already seen.
 * @param {(news: News) => void} [onNews]
 */
export async function followNews(board, edition, onNews) {
  let [seen, asking, soundAt] = [edition, false, performance.now()];
  while (!board.closing.signal.aborted) {
    await wait(NEWS_MS);
    const news = document.hidden ? null : await askForNews(board.lost ? "" : seen);
    if (!news || !board.lost) soundAt = performance.now();
    if (!news) continue;
    if (!news.seated || performance.now() - soundAt > LOST_FOR_MS) {
      location.reload();
      return;
    }
    onNews?.(news);
    if (news.edition === seen || asking) continue;
    asking = true;
    Promise.race([board.sendInBackground("catch up"), wait(ASK_AGAIN_MS)]).then((reply) => {
      asking = false;
      if (reply && !reply.error) seen = news.edition;
    });
  }
}
