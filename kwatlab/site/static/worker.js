// Python for one page. It runs in a worker, so that the page stays alive while it thinks.

/**
 * @typedef {object} Plan
 * @property {string} runtime The address of the folder that holds Pyodide and the wheels.
 * @property {string} first The archive of kwatlab and what it always imports.
 * @property {number} bytes How much is fetched before Python can start.
 * @property {Record<string, string>} wheelOfModule
 * @property {string[]} cells
 * @property {boolean} isKept Whether the service worker is already in charge.
 */

const DOWNLOAD_SHARE = 0.7;
const START_KERNEL = `
import sys
from kwatlab.site.kernel import Kernel, WheelsOnDemand

sys.meta_path.append(WheelsOnDemand(wheel_of_module.to_py(), lambda name: fetch(name).to_bytes()))
Kernel(post, cells)
`;

/** @param {object} message */
function tell(message) {
  postMessage(JSON.stringify(message));
}

/**
 * @param {string} cause
 * @param {unknown} error
 */
function fail(cause, error) {
  console.error(error);
  tell({ kind: "failed", cause, detail: String(error).trim().split("\n").at(-1) });
}

/**
 * Pyodide reports no progress, and waits for ever if a download fails. So watch its fetches.
 * @param {Plan} plan
 */
function watchDownloads({ bytes, isKept }) {
  const plainFetch = fetch;
  let arrived = 0;
  const count = (/** @type {Uint8Array} */ chunk) => {
    arrived += chunk.length;
    const done = Math.min(arrived / bytes, 1);
    const step = done < 1 ? "Fetching Python…" : "Starting Python…";
    tell({ kind: "progress", step, share: done * DOWNLOAD_SHARE });
  };
  self.fetch = async (address, options) => {
    const failed = () => fail("download", `Could not fetch ${address}`);
    const response = await plainFetch(address, options).catch(failed);
    if (response?.ok)
      response
        .clone()
        .body.pipeTo(new WritableStream({ write: count }))
        .catch(failed);
    else if (response) failed();
    if (response?.ok && !isKept) handOver(address, response.clone());
    return response;
  };
}

/**
 * Leaves a download where the service worker will find it, so that it is not fetched twice.
 * @param {string | URL} address
 * @param {Response} response
 */
async function handOver(address, response) {
  try {
    const cache = await caches.open(`kwatlab:${new URL("..", import.meta.url)}`);
    await cache.put(address, response);
  } catch {
    // With no storage, there will be no service worker either.
  }
}

/**
 * An import cannot wait for a promise, and a worker may block.
 * @param {string} address
 * @returns {Uint8Array} Empty if it could not be had.
 */
function fetchNow(address) {
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {
    return new Uint8Array();
  }
  return new Uint8Array(request.status === 200 ? request.response : 0);
}

/** @param {Plan} plan */
async function startKernel({ runtime, first, wheelOfModule, cells }) {
  const archive = fetch(runtime + first).then((response) => response.arrayBuffer());
  const { loadPyodide } = await import(`${runtime}pyodide.mjs`);
  const pyodide = await loadPyodide();
  tell({ kind: "progress", step: "Setting the table…", share: 0.85 });
  // What comes on demand goes there too, and so completes the package.
  const extractDir = pyodide.runPython("import sysconfig; sysconfig.get_path('purelib')");
  pyodide.unpackArchive(await archive, "zip", { extractDir });
  pyodide.globals.set("cells", cells);
  pyodide.globals.set("wheel_of_module", wheelOfModule);
  pyodide.globals.set("fetch", (/** @type {string} */ name) => fetchNow(runtime + name));
  pyodide.globals.set("post", (/** @type {string} */ text) => postMessage(text));
  return pyodide.runPython(START_KERNEL);
}

/** @param {MessageEvent<Plan>} event */
self.onmessage = async ({ data: plan }) => {
  if (!self.WebAssembly) return fail("browser", "WebAssembly is switched off.");
  watchDownloads(plan);
  let cause = "browser";
  try {
    const kernel = await startKernel(plan);
    self.onmessage = ({ data }) => kernel.receive(data.index, data.text);
    cause = "notebook";
    for (const [index, source] of plan.cells.entries()) kernel.run(index, source);
    tell({ kind: "ready" });
  } catch (error) {
    fail(/fetch|import(ed|ing a) module/i.test(error.message) ? "download" : cause, error);
  }
};
