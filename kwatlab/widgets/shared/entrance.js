// The way in to a class or a table, large enough to scan or to read across a room.

import { h } from "./dom.js";

const LONG_ADDRESS = 24;

/** @param {string} code */
export function spaced(code) {
  return `${code.slice(0, 3)} ${code.slice(3)}`;
}

/**
 * @param {{ address: string, code: string, size: number, outline: string }} door
 * @param {...import("./dom.js").Child} more Goes under the code.
 */
export function entrance({ address, code, size, outline }, ...more) {
  const qr = { viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": "QR code to join" };
  const typed = address.replace(/^https?:\/\/|\/$/g, "");
  return h(
    "div.kw-felt.kw-entrance",
    null,
    h("svg", qr, h("path", { d: outline })),
    h(
      "div.kw-stack",
      null,
      h("p", null, "Scan the square, or open"),
      h("b.kw-entrance-address", { class: typed.length > LONG_ADDRESS && "kw-long" }, typed),
      h("p", null, "and type"),
      h("b.kw-word.kw-entrance-code", null, spaced(code)),
      more,
    ),
  );
}
