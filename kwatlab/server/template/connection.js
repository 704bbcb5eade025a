// The page's tie to its kernel: frees it on leaving, and tells widgets when it is lost or back.
const { baseUrl, kernelId } = JSON.parse(
  document.getElementById("jupyter-config-data").textContent,
);
const loading = document.getElementById("kw-loading");

/** JupyterLab's KernelConnection, once Voilà has made it. */
let kernel = null;
let lost = false;

/**
 * The server wants this cookie repeated in a request to shut a kernel down, but Voilà never sets it.
 * @returns {string}
 */
function xsrfToken() {
  const known = document.cookie.match(/\b_xsrf=([^;]+)/);
  if (known) return known[1];
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const token = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS
  document.cookie = `_xsrf=${token}; path=${baseUrl}; SameSite=Lax`;
  return token;
}

function releaseKernel() {
  const form = new URLSearchParams({ _xsrf: xsrfToken() });
  navigator.sendBeacon(`${baseUrl}voila/api/shutdown/${kernelId}`, form);
}

/** @param {boolean} nowLost */
function announce(nowLost) {
  if (lost === nowLost) return;
  lost = nowLost;
  if (lost) window.voila_heartbeat();
  window.dispatchEvent(new Event(lost ? "kwatlab:lost" : "kwatlab:back"));
}

/** A restarted kernel keeps its id, so ask whether our widgets still live in it. */
async function announceIfBack() {
  const reply = await kernel.requestCommInfo({ target_name: "jupyter.widget" }).catch(() => null);
  if (Object.keys(reply?.content.comms ?? {}).length > 0) announce(false);
}

/** Jupyter gives up after about two minutes, which is less than a phone may sleep. */
function reconnect() {
  if (kernel.connectionStatus === "disconnected" && !kernel.isDisposed) {
    kernel.reconnect().catch(() => announce(true));
  }
}

/**
 * Jupyter waits two seconds for a widget, and loses it for good if it arrives just as that wait
 * ends, as it can on a slow phone. So widgets are held back until all have arrived.
 * @param {any} manager
 */
function showWidgets(manager) {
  for (const held of document.querySelectorAll('[type="application/vnd.voila.held-widget+json"]')) {
    const renderer = manager.rendermime.createRenderer("application/vnd.jupyter.widget-view+json");
    renderer.renderModel(JSON.parse(held.textContent));
    renderer.addClass("jp-OutputArea-output");
    renderer.constructor.attach(renderer, held.parentElement);
    held.remove();
  }
}

function watchKernel() {
  const manager = window.jupyterapp?.widgetManager;
  if (!manager) {
    // Voilà starts with no widget manager if the kernel has already gone.
    if (window.jupyterapp) announce(true);
    else setTimeout(watchKernel, 20);
    return;
  }
  kernel = manager.kernel;
  if (manager.restoredStatus) showWidgets(manager);
  else manager.restored.connect(showWidgets);
  kernel.statusChanged.connect((_, status) => {
    if (["restarting", "autorestarting", "dead"].includes(status)) announce(true);
  });
  kernel.connectionStatusChanged.connect((_, status) => {
    // Voilà disposes of the connection as the visitor leaves, which needs no banner.
    if (status !== "connected" && !kernel.isDisposed) announce(true);
    if (status === "connected" && lost) announceIfBack();
  });
  window.addEventListener("online", reconnect);
  document.addEventListener("visibilitychange", reconnect);
}

// With only text and maths on the page, there is no output to wait for.
loading.hidden = !document.querySelector('script[type^="application/vnd.voila"]');

if (document.getElementById("kw-still")) {
  releaseKernel();
} else {
  xsrfToken();
  // Voilà frees the kernel on beforeunload, but not until it has loaded, and phones skip that event.
  window.addEventListener("pagehide", () => kernel?.isDisposed || releaseKernel());
  // The Back button can revive a page whose kernel has been freed.
  window.addEventListener("pageshow", (event) => event.persisted && location.reload());
  watchKernel();
}
