// A dashboard's page: it starts Python in a worker, and shows what the cells give.

import { Model } from "./model.js";

const plan = JSON.parse(document.getElementById("kw-plan").textContent);
const loading = document.getElementById("kw-loading");
const outputs = document.querySelectorAll(".kw-page-output");
const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
/** @type {Map<string, Model>} */
const models = new Map();

/** @type {Record<string, (message: any) => void>} */
const handlers = {
  progress({ step, share }) {
    const label = document.getElementById("kw-step");
    // A screen reader would repeat it with every chunk.
    if (label.textContent !== step) label.textContent = step;
    loading.querySelector("progress").value = share;
  },
  comm_open({ id, data }) {
    const send = (/** @type {object} */ content) =>
      worker.postMessage(JSON.stringify({ id, content }));
    models.set(id, new Model(data.state, send));
  },
  comm_msg: ({ id, data }) => models.get(id).receive(data),
  comm_close: ({ id }) => models.delete(id),
  output: ({ index, data }) => show(data, outputs[index]),
  ready() {
    loading.remove();
    dispatchEvent(new Event("kwatlab:ready"));
  },
  failed({ cause, detail }) {
    worker.terminate();
    if (loading.isConnected) window.showFailure(cause, detail);
    else dispatchEvent(new Event("kwatlab:lost"));
  },
};

/**
 * @param {Record<string, any>} data A cell's value, by media type.
 * @param {HTMLElement} el
 */
function show(data, el) {
  const model = models.get(data["application/vnd.jupyter.widget-view+json"]?.model_id);
  const markup = data["text/html"] ?? data["image/svg+xml"];
  if (model?.get("_scene")) model.show(el);
  else if (model) el.textContent = "Only kwatlab’s own widgets show here. Open this in JupyterLab.";
  // biome-ignore lint/plugin: this is the notebook's own output, and nothing that a visitor typed
  else if (markup) el.innerHTML = markup;
  else el.appendChild(document.createElement("pre")).textContent = data["text/plain"];
}

worker.onmessage = ({ data }) => {
  const message = JSON.parse(data);
  handlers[message.kind](message);
};
// An error with no message is a script that could not be fetched.
worker.onerror = ({ message }) =>
  handlers.failed({ cause: message ? "browser" : "download", detail: message });
worker.postMessage({
  ...plan,
  runtime: new URL(plan.runtime, location.href).href,
  isKept: Boolean(navigator.serviceWorker?.controller),
});
