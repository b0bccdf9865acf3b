// The service worker of a release: one version of the whole site, served from one cache.
"use strict";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/**
 * Filled in by scripts/write-worker.js, with each file's integrity hash by its name.
 * @type {{ version: string, files: Record<string, string> }}
 */
const BUILD = JSON.parse("__BUILD__");

// Caches belong to the whole origin, which other sites and other copies of this one may share.
const SCOPE = worker.registration.scope;
const PREFIX = `tableside ${SCOPE} `;
const CACHE = PREFIX + BUILD.version;
/** Kept in an outdated cache: the tabs that were open when it was replaced. */
const TABS = `${SCOPE}.tabs`;
/** With more downloads at once, a part that the page asks for would wait on a slow line. */
const LANES = 2;
const PAGE = `${SCOPE}index.html`;
const HASHES = new Map(Object.entries(BUILD.files).map(([name, hash]) => [new URL(name, SCOPE).href, hash]));

/**
 * The app's code is in a folder named by its contents, so such an address never has other bytes.
 * @param {string} address
 */
const isCode = (address) => address.startsWith(SCOPE) && /^app-[0-9a-f]+\//.test(address.slice(SCOPE.length));

/**
 * Fetches one of this version's files, and fails on any other bytes, such as a stale copy or a host's
 * stand-in for a missing file. "no-cache" revalidates what the page has downloaded.
 * @param {string} address
 * @returns {Promise<Response>}
 */
async function download(address) {
  /** @type {(source: string, cache?: RequestCache) => Promise<Response>} */
  const from = (source, cache = "no-cache") => fetch(source, { cache, integrity: HASHES.get(address) });
  const code = () => from(address, "force-cache").catch(() => from(address, "reload"));
  // Some hosts refuse to serve a folder, and others redirect index.html to it.
  const response = await (address === PAGE ? from(SCOPE).catch(() => from(PAGE)) : isCode(address) ? code() : from(address));
  // A redirected response cannot answer a navigation, but a copy of it can.
  return response.redirected ? new Response(response.body, { headers: response.headers }) : response;
}

/** @returns {Promise<string[]>} */
async function missingFiles() {
  const stored = (await caches.has(CACHE)) ? await (await caches.open(CACHE)).keys() : [];
  return [...HASHES.keys()].filter((address) => !stored.some((request) => request.url === address));
}

/** Stores nothing until it has every file that is missing. */
async function fill() {
  // A version that is published again must not be taken for the outdated one that it was.
  if (await caches.has(CACHE)) await (await caches.open(CACHE)).delete(TABS);
  const missing = await missingFiles();
  /** @type {{ address: string, response: Response }[]} */
  const files = [];
  const lane = async () => {
    for (let address; (address = missing.shift()); ) files.push({ address, response: await download(address) });
  };
  await Promise.all(Array.from({ length: LANES }, lane));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ address, response }) => cache.put(address, response)));
}

/** @type {Promise<void> | undefined} */
let refilling;

/**
 * Tells a page whether the app would open offline. The browser, or another site of this origin, may
 * have deleted the cache.
 * @param {MessagePort} page
 */
async function check(page) {
  try {
    await dropUnused();
    if ((await missingFiles()).length > 0) {
      page.postMessage("pending");
      await (refilling ??= fill().finally(() => (refilling = undefined)));
    }
    page.postMessage("ready");
  } catch {
    page.postMessage("unavailable");
  }
}

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

const openTabs = async () => (await worker.clients.matchAll({ includeUncontrolled: true })).map((tab) => tab.id);

/** Deletes each outdated cache whose tabs have all closed or reloaded. */
async function dropUnused() {
  const open = await openTabs();
  for (const name of await ownCaches()) {
    /** @type {string[] | undefined} */
    const tabs = await (await caches.match(TABS, { cacheName: name }))?.json();
    if (tabs && !tabs.some((tab) => open.includes(tab))) await caches.delete(name);
  }
}

/** Tabs that stay open still run an older version, and the host may no longer have its parts. */
async function takeOver() {
  const tabs = JSON.stringify(await openTabs());
  for (const name of await ownCaches()) {
    const cache = await caches.open(name);
    if (name !== CACHE && !(await cache.match(TABS))) await cache.put(TABS, new Response(tabs));
  }
  await dropUnused();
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
  return address === SCOPE ? PAGE : address;
}

worker.addEventListener("install", (event) => event.waitUntil(fill()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));

worker.addEventListener("message", (event) => {
  if (event.data === "activate") event.waitUntil(worker.skipWaiting());
  if (event.data === "check" && event.ports[0]) event.waitUntil(check(event.ports[0]));
});

worker.addEventListener("fetch", (event) => {
  const key = cacheKey(event.request);
  if (event.request.method !== "GET" || !(HASHES.has(key) || isCode(key))) return;
  const cached = caches.match(key, { cacheName: HASHES.has(key) ? CACHE : undefined, ignoreVary: true });
  event.respondWith(cached.then((response) => response ?? fetch(event.request)));
});
