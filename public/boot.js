// What has to work before the app has loaded, or after it has crashed: the theme, the service
// worker and the crash page. docs/development.md lists what the app and this script tell each other.
"use strict";

(() => {
  const root = document.documentElement;

  /** @returns {"light" | "dark" | undefined} */
  function chosenTheme() {
    try {
      const theme = JSON.parse(localStorage.getItem("tableside:theme") ?? "null");
      return theme === "light" || theme === "dark" ? theme : undefined;
    } catch {
      // Storage is blocked or the value is damaged.
      return undefined;
    }
  }

  function followTheme() {
    const systemDark = matchMedia("(prefers-color-scheme: dark)");
    const apply = () => {
      root.dataset.theme = chosenTheme() ?? (systemDark.matches ? "dark" : "light");
    };
    // The browser's own bars follow the page, whoever sets the theme.
    new MutationObserver(() => {
      const colour = root.dataset.theme === "dark" ? "#19130f" : "#f5eddc";
      document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
    }).observe(root, { attributeFilter: ["data-theme"] });
    systemDark.addEventListener("change", apply);
    addEventListener("storage", (event) => {
      if (event.key === "tableside:theme") apply();
    });
    apply();
  }

  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;

  /** @param {"pending" | "ready" | "unavailable" | "update"} state */
  function setOffline(state) {
    // Once outdated, this page stays so, even after another tab activates the new version.
    if (root.dataset.offline === state || root.dataset.offline === "update") return;
    root.dataset.offline = state;
    dispatchEvent(new Event("tableside:offline"));
  }

  /** @param {ServiceWorkerRegistration} workers */
  function reportOffline(workers) {
    const { installing, waiting, active } = workers;
    for (const worker of [installing, waiting, active]) {
      if (worker) worker.onstatechange = () => reportOffline(workers);
    }
    if (active) setOffline(waiting ? "update" : "ready");
    else setOffline(waiting || (installing && installing.state !== "redundant") ? "pending" : "unavailable");
  }

  async function goOffline() {
    if (root.dataset.build !== "release") return setOffline("unavailable");
    setOffline("pending");
    try {
      // Sent only by sw-development.js: this page is a cached release that hides a development build.
      navigator.serviceWorker.onmessage = ({ data }) => {
        if (data === "development") location.reload();
      };
      const workers = await navigator.serviceWorker.register("sw.js");
      registration = workers;
      workers.addEventListener("updatefound", () => reportOffline(workers));
      reportOffline(workers);
      // An installed app can stay open for weeks without the navigation that looks for updates.
      document.addEventListener("visibilitychange", () => {
        if (!document.hidden) workers.update().catch(() => undefined);
      });
    } catch {
      // Plain http has no service workers, and neither has a browser that blocks storage.
      setOffline("unavailable");
    }
  }

  function reloadIntoNewest() {
    const waiting = registration?.waiting;
    if (!waiting) return location.reload();
    waiting.addEventListener("statechange", () => location.reload(), { once: true });
    waiting.postMessage("activate");
  }

  /** Values stay the text that was stored, because a damaged one may be the cause of the crash. */
  function downloadSavedData() {
    const saved = Object.entries(localStorage).filter(([key]) => key.startsWith("tableside:"));
    const json = JSON.stringify(Object.fromEntries(saved.sort()), null, 2);
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
    link.download = "tableside-saved-data.json";
    link.click();
  }

  const CRASH_PAGE = `
    <style>
      #crash { display: block; max-width: 34rem; margin: 15vh auto 0; padding: var(--s5); }
      #crash p { margin: var(--s4) 0; }
      #crash button {
        min-height: var(--tap); margin: 0 var(--s2) var(--s2) 0; padding: 0 var(--s4); font: inherit;
        color: var(--ink); background: var(--card); border: 1px solid var(--edge); border-radius: var(--r-md);
      }
    </style>
    <main id="crash">
      <h1>Tableside has stopped</h1>
      <p role="alert">Something went wrong, but your saved characters are untouched. Reload to carry on.
        If this keeps happening, check your connection and download a copy of your data.</p>
      <button id="crash-reload">Reload</button>
      <button id="crash-download">Download saved data</button>
    </main>`;

  function showCrashPage() {
    document.body.innerHTML = CRASH_PAGE;
    document.getElementById("crash-reload")?.addEventListener("click", reloadIntoNewest);
    document.getElementById("crash-download")?.addEventListener("click", ({ target }) => {
      try {
        downloadSavedData();
      } catch {
        if (target instanceof Element) target.replaceWith("This browser blocks storage, so there is nothing to download.");
      }
    });
  }

  addEventListener("tableside:crash", showCrashPage, { once: true });
  addEventListener("tableside:update", reloadIntoNewest);
  followTheme();
  void goOffline();
})();
