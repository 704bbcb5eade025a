// Dice. Python draws each face; this shows it flat, or as a cube that tumbles.

import { h } from "./dom.js";

/** @typedef {{ name: string, svg: string, gloss?: string }} Face */

const SIDES = ["Y(0)", "Y(90deg)", "Y(180deg)", "Y(270deg)", "X(90deg)", "X(270deg)"];

/** @type {Map<string, string>} */
const addresses = new Map();

/**
 * A face as decoration: put its name beside it.
 * @param {{ svg: string }} face
 */
export function facePicture({ svg }) {
  return picture(svg, null);
}

/**
 * @param {string} svg
 * @param {object | null} style
 */
function picture(svg, style) {
  // A picture shown at two sizes is laid out again on each paint, so a cube has copies of its own.
  const source = style ? `${svg} ` : svg;
  if (!addresses.has(source)) {
    addresses.set(source, `data:image/svg+xml,${encodeURIComponent(source)}`);
  }
  return h("img.kw-face", { src: addresses.get(source), alt: "", draggable: "false", style });
}

/**
 * A die that shows one face, or waits to be thrown. It tumbles whenever `throwId` changes.
 * @param {Face[]} faces
 * @param {string | null} shown The name of the face on top.
 * @param {number | string | null} throwId Null for a die that lies still.
 */
export function die(faces, shown, throwId) {
  const top = faces.find((face) => face.name === shown);
  if (!top) return h("div.kw-die.kw-unthrown", null, facePicture(faces[0]));
  // The pictures keep their order and only change sides, which is far quicker than new ones.
  const sides = faces.length <= SIDES.length ? faces : [top, ...faces.slice(1, SIDES.length)];
  const turn = SIDES.length - sides.indexOf(top);
  const pictures = sides.map((face, n) =>
    picture(face.svg, { "--kw-side": `rotate${SIDES[(n + turn) % SIDES.length]}` }),
  );
  return h("div.kw-die", null, h("div.kw-cube", { replay: throwId }, pictures));
}

/**
 * A die with its face's word and gloss under it, or `idle` while it shows none.
 * @param {Face[]} faces
 * @param {string | null} shown
 * @param {number | null} throwId
 * @param {string} idle
 * @param {(face: Face) => import("./dom.js").Child} [gloss]
 */
export function captionedDie(faces, shown, throwId, idle, gloss = (face) => face.gloss) {
  const top = faces.find((face) => face.name === shown);
  return h(
    "figure.kw-captioned",
    null,
    die(faces, shown, throwId),
    h(
      "figcaption",
      null,
      top && h("div.kw-word", null, top.name),
      h("div.kw-hint", null, top ? gloss(top) : idle),
    ),
  );
}
