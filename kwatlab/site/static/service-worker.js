// Keeps the site for use offline. The build puts FILES above: each file's hash, by group and path.
// A file is kept under its hash, so a newer build fetches only what changed, and takes over whole.

const ROOT = self.registration.scope;
// Two sites on one host share their storage.
const CACHE = `kwatlab:${ROOT}`;
const HASHES = new Map(Object.entries({ ...self.FILES.pages, ...self.FILES.jupyter }));
const AT_ONCE = 6;

/** @param {string} path */
function keyOf(path) {
  return `${addressOf(path)}?${HASHES.get(path)}`;
}

/** @param {string} path */
function addressOf(path) {
  return ROOT + path.split("/").map(encodeURIComponent).join("/");
}

/**
 * The file that an address means, since some hosts drop ".html" or "index.html".
 * @param {string} address
 */
function pathOf(address) {
  if (!address.startsWith(ROOT)) return undefined;
  const path = decodeURIComponent(address.slice(ROOT.length).split(/[?#]/)[0]);
  return [path, `${path}.html`, `${path}index.html`].find((name) => HASHES.has(name));
}

/**
 * @param {string} path
 * @returns {Promise<Response>} From the cache, or else from the host by way of the cache.
 */
async function obtain(path) {
  const cache = await caches.open(CACHE);
  const kept = await cache.match(keyOf(path));
  if (kept) return kept;
  // A first page's worker leaves its downloads under their plain addresses.
  const handedOver = await cache.match(addressOf(path));
  if (handedOver) await cache.delete(addressOf(path));
  const fetched = handedOver ?? (await fetch(addressOf(path), { cache: "no-cache" }));
  if (!fetched.ok) throw new Error(`${path} gave ${fetched.status}`);
  const content = await fetched.arrayBuffer();
  // A new response, because one that was redirected may not be given to a navigation.
  const headers = { "Content-Type": fetched.headers.get("Content-Type") };
  const response = new Response(content, { headers });
  if (!(await isThisBuilds(path, content))) {
    if (handedOver) return obtain(path);
    throw new Error(`${path} is from another build`);
  }
  await cache.put(keyOf(path), response.clone());
  return response;
}

/**
 * A host may serve two builds for a while. Some add to pages, so those are not checked.
 * @param {string} path
 * @param {ArrayBuffer} content
 */
async function isThisBuilds(path, content) {
  if (path.endsWith(".html")) return true;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  const hash = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return hash.startsWith(HASHES.get(path));
}

/** @param {Record<string, string>} group */
async function keep(group) {
  const paths = Object.keys(group).values();
  const takeTurns = async () => {
    for (const path of paths) await obtain(path);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, takeTurns));
}

/**
 * For a file that cannot be kept, as when storage is full.
 * @param {Request} request
 */
function passOn(request) {
  const advice = "This page is not saved on this device yet. Go online, and open it once.";
  return fetch(request).catch(() =>
    request.mode === "navigate" ? new Response(advice, { status: 503 }) : Response.error(),
  );
}

async function install() {
  await keep(self.FILES.pages);
  const cache = await caches.open(CACHE);
  const hadJupyter = await cache.match(addressOf("jupyter/lab/index.html"), { ignoreSearch: true });
  if (hadJupyter) await keep(self.FILES.jupyter);
  await self.skipWaiting();
}

async function activate() {
  const cache = await caches.open(CACHE);
  const wanted = new Set([...HASHES.keys()].map(keyOf));
  const stale = (await cache.keys()).filter((request) => !wanted.has(request.url));
  await Promise.all(stale.map((request) => cache.delete(request)));
  await self.clients.claim();
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => event.waitUntil(keep(self.FILES.jupyter)));
self.addEventListener("fetch", (event) => {
  const path = event.request.method === "GET" && pathOf(event.request.url);
  if (path) event.respondWith(obtain(path).catch(() => passOn(event.request)));
});
