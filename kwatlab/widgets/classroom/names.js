// A projector's scene holds names only while the teacher shows them.

/**
 * @param {import("../shared/board.js").Board} board
 * @param {number} id
 * @returns {string}
 */
export function called({ scene }, id) {
  return scene.names?.[id] ?? `Pupil ${id}`;
}
