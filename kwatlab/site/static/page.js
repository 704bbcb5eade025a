// A dashboard's page: it starts Python in a worker, and shows what the cells give.

import { Model } from "./model.js";

const plan = JSON.parse(document.getElementById("kw-plan").textContent);
const loading = document.getElementById("kw-loading");
const outputs = document.querySelectorAll(".kw-page-output");
const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
/** @type {Map<number, Model>} */
const models = new Map();

/** @type {Record<string, (message: any) => void>} */
const handlers = {
  progress({ step, share }) {
    const label = document.getElementById("kw-step");
    // A screen reader would repeat it with every chunk.
    if (label.textContent !== step) label.textContent = step;
    loading.querySelector("progress").value = share;
  },
  board({ index, data }) {
    if (models.has(index)) return models.get(index).receive(data);
    const model = new Model((text) => worker.postMessage({ index, text }), { patient: true });
    models.set(index, model);
    model.receive(data);
    show(model, outputs[index]);
  },
  output({ index, data: { markup, text } }) {
    // biome-ignore lint/plugin: this is the notebook's own output, and nothing that a visitor typed
    if (markup) outputs[index].innerHTML = markup;
    else outputs[index].appendChild(document.createElement("pre")).textContent = text;
  },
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
 * @param {Model} model
 * @param {HTMLElement} el
 */
async function show(model, el) {
  document.head.appendChild(document.createElement("style")).textContent = model.get("_css");
  const script = URL.createObjectURL(new Blob([model.get("_esm")], { type: "text/javascript" }));
  (await import(script)).default.render({ model, el });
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
