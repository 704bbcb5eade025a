// Python has no threads to spare, so the page asks for slow work a slice at a time.

// Moves come in runs, and one made during a slice would have to wait for it.
const PAUSE_AFTER_A_MOVE_MS = 150;

/**
 * Sends "work" until it is finished. A failed slice is not asked for again while its error shows.
 * @param {import("./board.js").Board} board
 * @param {(scene: any) => boolean} isUnfinished
 * @param {(reply: any) => void} [onReply] For work whose results are not in the scene.
 */
export async function askForSlices(board, isUnfinished, onReply) {
  // A class's server does the work by itself, and pushes its progress.
  if (board.kit.live) return;
  board.local.slices ??= { asking: false, revision: null };
  const { slices } = board.local;
  if (slices.asking) return;
  slices.asking = true;
  const hasFailed = () => board.message.action === "work";
  while (isUnfinished(board.scene) && !hasFailed() && !board.closing.signal.aborted) {
    if (slices.revision === board.scene.revision && board.channel.settled) {
      const reply = await board.sendInBackground("work");
      onReply?.(reply);
    } else {
      slices.revision = board.scene.revision;
      await new Promise((resume) => setTimeout(resume, PAUSE_AFTER_A_MOVE_MS));
    }
  }
  slices.asking = false;
}
