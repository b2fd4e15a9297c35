// The service worker. Each version's files are in a folder of their own, which only that version's
// index.html names, so a page never mixes two. A new version is for pages that are opened later.

const VERSION = "{{version}}";
const FILES = "{{files}}".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const PREFIX = `mode4 ${scope} `;

async function install() {
  const index = await fetch(scope, { cache: "no-cache" });
  const isOurs = index.ok && (await index.clone().text()).includes(VERSION);
  if (!isOurs) throw new Error("the server is between two versions");
  const cache = await caches.open(PREFIX + VERSION);
  try {
    await cache.addAll(FILES);
    // A response that was redirected cannot answer a navigation.
    await cache.put(scope, new Response(index.body, { headers: index.headers }));
  } catch (error) {
    await caches.delete(PREFIX + VERSION);
    throw error;
  }
  await worker.skipWaiting();
}

/** The last version stays, for tabs that are still playing it. */
async function activate() {
  const isOld = (/** @type {string} */ name) =>
    name.startsWith(PREFIX) && name !== PREFIX + VERSION;
  const older = (await caches.keys()).filter(isOld).slice(0, -1);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const path = new URL(request.url).pathname.slice(new URL(scope).pathname.length);
  const isIndex = path === "" || path === "index.html";
  const isVersioned = path.includes("/");
  const kept = await caches.match(
    isIndex ? scope : request,
    isVersioned ? { ignoreVary: true } : { ignoreVary: true, cacheName: PREFIX + VERSION },
  );
  if (kept) return kept;
  const response = await fetch(request);
  // The decoders are kept once they have been needed.
  if (response.ok && path.startsWith(`${VERSION}/`)) {
    const copy = response.clone();
    await caches
      .open(PREFIX + VERSION)
      .then((cache) => cache.put(request, copy))
      .catch(console.warn);
  }
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { method, url } = event.request;
  if (method === "GET" && url.startsWith(scope)) event.respondWith(respond(event.request));
});
