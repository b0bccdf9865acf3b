// The service worker of a release: one version of the whole site, served from one cache.
"use strict";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/**
 * Filled in by scripts/write-worker.js.
 * @type {{ version: string, files: string[] }}
 */
const BUILD = JSON.parse("__BUILD__");

// Caches belong to the whole origin, which other sites and other copies of this one may share.
const SCOPE = worker.registration.scope;
const PREFIX = `tableside ${SCOPE} `;
const CACHE = PREFIX + BUILD.version;
const ADDRESSES = BUILD.files.map((file) => new URL(file, SCOPE).href);

/** One `addAll` stores all or nothing; "reload" keeps the HTTP cache from mixing two versions. */
async function precache() {
  const cache = await caches.open(CACHE);
  await cache.addAll(ADDRESSES.map((address) => new Request(address, { cache: "reload" })));
}

async function takeOver() {
  const outdated = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The address that a request would be cached under: the page is one file, however it is asked for.
 * @param {Request} request
 * @returns {string}
 */
function cacheKey(request) {
  const { origin, pathname } = new URL(request.url);
  const address = origin + pathname;
  return address === `${SCOPE}index.html` ? SCOPE : address;
}

worker.addEventListener("install", (event) => event.waitUntil(precache()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

worker.addEventListener("message", (event) => {
  if (event.data === "activate") event.waitUntil(worker.skipWaiting());
});

worker.addEventListener("fetch", (event) => {
  const key = cacheKey(event.request);
  if (event.request.method !== "GET" || !ADDRESSES.includes(key)) return;
  const cached = caches.match(key, { cacheName: CACHE, ignoreVary: true });
  event.respondWith(cached.then((response) => response ?? fetch(event.request)));
});
