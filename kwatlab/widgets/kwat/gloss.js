// What is written under a face at a table.

import { english } from "../learn/immersion.js";
import { h } from "../shared/dom.js";
import { changedFaces } from "./design.js";

/**
 * A face's English, or what it does instead if the scene's rules redesign it. That never fades,
 * since knowing the word does not tell it.
 * @param {import("../shared/board.js").Board} board
 * @param {import("../shared/dice.js").Face} face
 * @param {boolean} [tabStop]
 */
export function faceGloss(board, { name, gloss = "" }, tabStop) {
  // A subclass may have changed any face.
  if (board.scene.ownRules) return null;
  const does = changedFaces(board.scene.rules)[name];
  return does ? h("i", null, `here: ${does}`) : english(board, name, gloss, tabStop);
}
