// Python has no threads to spare, so the page asks for slow work a slice at a time.

/**
 * @param {import("./board.js").Board} board
 * @param {(scene: any) => boolean} isUnfinished
 */
export async function askForSlices(board, isUnfinished) {
  if (board.local.asking) return;
  board.local.asking = true;
  // Work that has failed waits until its error is cleared. Other errors do not hold it up.
  const isWanted = () => !board.closing.signal.aborted && board.message.action !== "work";
  while (isWanted() && isUnfinished(board.scene)) await board.sendInBackground("work");
  board.local.asking = false;
}
