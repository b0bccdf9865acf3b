// Served as sw.js in development, where nothing registers it. A browser that still has a release
// installed at this address finds it as an update. It removes that release, itself included, and
// reloads the tabs that show it.
"use strict";

(() => {
  const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

  async function removeRelease() {
    const prefix = `tableside ${worker.registration.scope} `;
    const ours = (await caches.keys()).filter((name) => name.startsWith(prefix));
    await Promise.all(ours.map((name) => caches.delete(name)));
    await worker.registration.unregister();
    for (const tab of await worker.clients.matchAll()) tab.postMessage("development");
  }

  worker.addEventListener("install", (event) => event.waitUntil(worker.skipWaiting()));
  worker.addEventListener("activate", (event) => event.waitUntil(removeRelease()));
})();
