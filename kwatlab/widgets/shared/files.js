// Files to and from the user's device.

import { h } from "./dom.js";

// Jupyter drops a connection that carries a message of 10 MiB, and base64 adds a third.
const MOST_BYTES_SENT = 7.5e6;

/** @param {{ name: string, type: string, text?: string, base64?: string }} file */
export function saveFile({ name, type, text, base64 }) {
  const content = text ?? fromBase64(base64);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * A button that sends a chosen file to an action, as base64 in its `file` argument.
 * A `packed` file is gzipped on the way, which lets much larger text through.
 * @param {import("./board.js").Board} board
 * @param {{ label: string, action: string, accept: string, mostBytes: number,
 *   packed?: boolean }} options
 */
export function uploadButton(board, { label, action, accept, mostBytes, packed }) {
  /** @param {File[]} files */
  async function upload([file]) {
    if (file.size > mostBytes) {
      board.tell({ error: tooLarge(`“${file.name}”`, mostBytes) });
      return;
    }
    const unreadable = () => board.tell({ error: "That file could not be read. Choose it again." });
    const sent = packed ? await gzipped(file).catch(unreadable) : file;
    if (!sent) return;
    if (sent.size > MOST_BYTES_SENT) {
      const limit = `the limit is ${MOST_BYTES_SENT / 1e6} MB once compressed`;
      board.tell({ error: `This file is too large to send: ${limit}. Split it into parts.` });
      return;
    }
    await asBase64(sent).then((content) => board.send(action, { file: content }), unreadable);
  }
  return fileButton(label, { accept }, upload);
}

/**
 * @param {string} label
 * @param {{ accept: string, multiple?: boolean }} props
 * @param {(files: File[]) => unknown} onChoose
 */
export function fileButton(label, props, onChoose) {
  /** @param {Event & { target: HTMLInputElement }} event */
  function onchange({ target }) {
    if (target.files.length) onChoose([...target.files]);
    target.value = "";
  }
  const input = h("input.kw-unseen", { type: "file", ...props, onchange });
  return h("label.kw-button", null, label, input);
}

/**
 * @param {string} file What to call it.
 * @param {number} mostBytes
 */
export function tooLarge(file, mostBytes) {
  const limit = `the limit is ${mostBytes / 1e6} MB`;
  return `${file} is too large: ${limit}. Check that it is the right file.`;
}

/**
 * @param {Blob} file
 * @returns {Promise<string>}
 */
export function asBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(";base64,")[1] ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
}

/** @param {string} base64 */
export function fromBase64(base64) {
  return Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
}

/** @param {Blob} file */
function gzipped(file) {
  return new Response(file.stream().pipeThrough(new CompressionStream("gzip"))).blob();
}
