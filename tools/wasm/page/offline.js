// The service worker, which keeps one whole version of the site for use with no network. A new version
// takes over once every tab of the old one is closed. tools/site puts a line with `RELEASE` in front.

/* global RELEASE */

const scope = /** @type {any} */ (self);
/** Other sites on the same host share the caches. */
const PREFIX = `vedette ${scope.registration.scope} `;
const CACHE = PREFIX + RELEASE.version;

async function install() {
  const requests = RELEASE.files.map((file) => new Request(file, { cache: "no-cache" }));
  await (await caches.open(CACHE)).addAll(requests);
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await scope.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const { pathname } = new URL(request.url);
  const name = pathname.endsWith("/index.html")
    ? pathname.slice(0, -"index.html".length)
    : pathname;
  return (await caches.match(name, { cacheName: CACHE })) ?? fetch(request);
}

scope.oninstall = (/** @type {any} */ event) => event.waitUntil(install());
scope.onactivate = (/** @type {any} */ event) => event.waitUntil(activate());
scope.onfetch = (/** @type {any} */ event) => event.respondWith(respond(event.request));
