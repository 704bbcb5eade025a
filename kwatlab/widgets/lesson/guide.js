// The lesson's rules and words. The kit holds them, unless the lesson has changed since it was made.

/**
 * @typedef {import("./parts.js").Board} Board
 * @typedef {{ name: string, pattern: string, meaning: string, dice?: [string, string][],
 *   picture?: { svg: string, alt: string } }} Term
 * @typedef {{ id?: number, terms: Term[], rules: Record<string, any[]>, dice: string[],
 *   sheet?: any, meanings?: Record<string, string> }} Guide
 */

/** @type {Guide} */
const NOT_HERE_YET = { terms: [], rules: {}, dice: [] };

/**
 * @param {Board} board
 * @returns {Guide}
 */
export function guideOf({ kit, local, scene }) {
  return [kit.guide, local.guide].find((guide) => guide?.id === scene.guide) ?? NOT_HERE_YET;
}

/**
 * In a lesson, a Kwąt face is glossed with what it does at the lesson's table.
 * @param {Board} board
 */
export function glossFaces(board) {
  const { acting, counting } = board.kit.faces;
  const { meanings = {} } = guideOf(board);
  for (const face of [...acting, ...counting]) face.gloss = meanings[face.name] ?? "";
}

/**
 * Asks for the guide that the scene names, if the page does not have it. A request that fails is
 * made again with the next scene.
 * @param {Board} board
 */
export async function fetchGuide(board) {
  const { local, scene, scenes } = board;
  if (!scene.guide || guideOf(board) !== NOT_HERE_YET || local.guideAskedAt === scenes) return;
  local.guideAskedAt = scenes;
  const { guide } = await board.send("guide");
  if (guide) board.set({ guide });
}
