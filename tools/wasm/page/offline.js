// The service worker, which keeps one whole version of the site for use with no network. A new version
// takes over once every tab of the old one is closed. tools/site puts a line with `RELEASE` in front.

/* global RELEASE */

const scope = /** @type {any} */ (self);
/** Other sites on the same host share the caches. */
const PREFIX = `vedette ${scope.registration.scope} `;
const CACHE = PREFIX + RELEASE.version;

/**
 * It fails if the host has another version of the file, as it may during an upload.
 * @param {string} name
 * @param {string} integrity
 */
async function fetchChecked(name, integrity) {
  const response = await fetch(name, { cache: "no-cache", integrity });
  // Made afresh, since a page may not be shown from a response that was redirected.
  return new Response(await response.blob(), { headers: response.headers });
}

/** If it fails, the browser keeps the old version, and tries again on a later visit. */
async function install() {
  const files = Object.entries(RELEASE.files);
  const responses = await Promise.all(files.map(([name, hash]) => fetchChecked(name, hash)));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([name], i) => cache.put(name, responses[i])));
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await scope.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const { pathname } = new URL(request.url);
  const name = pathname.replace(/\/$/, "/index.html");
  return (await caches.match(name, { cacheName: CACHE })) ?? fetch(request);
}

scope.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
scope.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
scope.onfetch = (/** @type {any} */ event) => event.respondWith(respond(event.request));
