// Starts the service worker that keeps the site, and says when it has, or when a newer one has come.

const workers = navigator.serviceWorker;

/** @param {string} id */
function reveal(id) {
  document.getElementById(id)?.removeAttribute("hidden");
}

async function keepSite() {
  // A browser that refuses, as in some private windows, still has the site while it is online.
  const script = new URL("../service-worker.js", import.meta.url);
  const registration = await workers.register(script).catch(() => null);
  registration?.update().catch(() => {});
  const { active } = await workers.ready;
  reveal("kw-kept");
  if (document.getElementById("jupyter-config-data")) active.postMessage("keep jupyter");
}

// There is none without HTTPS.
if (workers) {
  if (workers.controller) workers.addEventListener("controllerchange", () => reveal("kw-newer"));
  // The page that the visitor asked for has the network to itself first.
  if (document.getElementById("kw-loading")) addEventListener("kwatlab:ready", keepSite);
  else keepSite();
}
