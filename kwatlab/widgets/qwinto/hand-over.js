// Where people share a device, one player's second tap must not be the next player's move.

/** @typedef {import("../shared/board.js").Board} Board */

/** Longer than a slow double tap, and shorter than passing a phone across. */
const PAUSE_MS = 1200;

/**
 * The table's props. It takes no move for a moment after one has brought another person's sheet.
 * @param {Board} board
 * @returns {import("../shared/dom.js").Props}
 */
export function handOver(board) {
  const { scene, local } = board;
  const before = local.inFront;
  local.inFront = scene;
  const changesHands = before?.entry && before.seat !== scene.seat && !scene.bots[scene.seat];
  if (changesHands && !scene.past && !before.past && !local.autoplay) {
    clearTimeout(local.handingOver);
    local.handingOver = setTimeout(() => board.set({ handingOver: null }), PAUSE_MS);
  }
  /** @param {KeyboardEvent} event */
  function holdBack(event) {
    const pressed = /** @type {Element} */ (event.target).closest(".kw-q-felt, .kw-q-own");
    if (local.handingOver && pressed && ["Enter", " "].includes(event.key)) event.preventDefault();
  }
  return {
    "data-handing-over": Boolean(local.handingOver),
    onkeydown: holdBack,
    onkeyup: holdBack,
  };
}
