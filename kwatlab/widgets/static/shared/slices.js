// Python has no threads to spare, so the page asks for slow work a slice at a time.

/**
 * @param {import("./board.js").Board} board
 * @param {(scene: any) => boolean} isUnfinished
 */
export async function askForSlices(board, isUnfinished) {
  if (board.local.asking) return;
  board.local.asking = true;
  while (isUnfinished(board.scene) && !board.message.error) await board.send("work");
  board.local.asking = false;
}
