// Files to and from the user's device.

import { h } from "./dom.js";

/** @param {{ name: string, type: string, text?: string, base64?: string }} file */
export function saveFile({ name, type, text, base64 }) {
  const content = text ?? Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * A button that sends a chosen file to an action, as base64 in its `file` argument.
 * @param {import("./board.js").Board} board
 * @param {{ label: string, action: string, accept: string, mostBytes: number }} options
 */
export function uploadButton(board, { label, action, accept, mostBytes }) {
  /** @param {Event & { target: HTMLInputElement }} event */
  function upload({ target }) {
    const [file] = target.files;
    target.value = "";
    if (!file) return;
    if (file.size > mostBytes) {
      const limit = `the limit is ${mostBytes / 1e6} MB`;
      board.tell({ error: `This file is too large: ${limit}. Check that it is the right file.` });
      return;
    }
    const reader = new FileReader();
    reader.onload = () => board.send(action, { file: reader.result.split(";base64,")[1] ?? "" });
    reader.onerror = () => board.tell({ error: "That file could not be read. Choose it again." });
    reader.readAsDataURL(file);
  }
  const input = h("input.kw-unseen", { type: "file", accept, onchange: upload });
  return h("label.kw-button", null, label, input);
}
