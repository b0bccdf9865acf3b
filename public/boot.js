// What has to work before the app has loaded, or after it has crashed: the theme, the service
// worker, installing, the wake lock, double taps, downloads, the camera, fetching the wire and the crash page.
// docs/development.md lists what the app and this script tell each other.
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

  /** A preview can switch to print without a `beforeprint`. */
  function followPrinting() {
    matchMedia("print").addEventListener("change", ({ matches }) => {
      if (matches) dispatchEvent(new Event("tableside:print"));
    });
  }

  /**
   * @param {"offline" | "storage" | "install"} topic
   * @param {string} state
   */
  function report(topic, state) {
    root.dataset[topic] = state;
    dispatchEvent(new Event("tableside:device"));
  }

  async function askToPersist() {
    // Plain http has no `navigator.storage`.
    const granted = await navigator.storage?.persist().catch(() => false);
    report("storage", granted ? "persistent" : "evictable");
  }

  function followInstalling() {
    // An iPad calls itself a Mac, but no Mac has a touch screen.
    const isIos = /iPhone|iPad/.test(navigator.userAgent) || (/Mac/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);
    // An app on an iOS home screen may not match the media query.
    const isInstalled = matchMedia("(display-mode: standalone)").matches || ("standalone" in navigator && navigator.standalone === true);
    report("install", isInstalled ? "installed" : isIos ? "ios" : "unknown");
    addEventListener("appinstalled", () => report("install", "installed"));
    addEventListener("beforeinstallprompt", (offer) => {
      report("install", "offered");
      const accept = () => {
        report("install", "unknown");
        if ("prompt" in offer && typeof offer.prompt === "function") offer.prompt();
      };
      addEventListener("tableside:install", accept, { once: true });
    });
  }

  function keepAwakeInFights() {
    /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
    let held;
    /** @type {WakeLockSentinel | undefined} */
    let granted;
    const follow = () => {
      void held?.then((lock) => lock?.release());
      const isWanted = root.dataset.awake === "yes" && !document.hidden;
      // Plain http and older iPads have no wake lock, and a low battery refuses one.
      held = isWanted ? navigator.wakeLock?.request("screen").then((lock) => (granted = lock), () => undefined) : undefined;
    };
    new MutationObserver(follow).observe(root, { attributeFilter: ["data-awake"] });
    // The browser drops the lock whenever the page is hidden.
    document.addEventListener("visibilitychange", follow);
    // WebKit grants one only after a gesture, and a reload in mid-fight has had none.
    const retry = () => {
      if (!granted || granted.released) follow();
    };
    for (const gesture of ["click", "keydown"]) addEventListener(gesture, retry, { capture: true });
  }

  /**
   * The second of a double tap would buy twice, or remove whatever has slid under the finger, so for a
   * moment a shield lies on that spot. Taps elsewhere go through, and what is meant to repeat raises none.
   */
  function guardDoubleTaps() {
    const MILLISECONDS = 350;
    const GUARDED = ":is(main, dialog, .toast) :is(a, button):not([data-repeats], [role=tab]), nav button, .chooser";
    /** @type {(event: Event, selector: string) => boolean} */
    const isOn = ({ target }, selector) => target instanceof Element && target.closest(selector) !== null;
    /** @param {MouseEvent} tap */
    const raise = (tap) => {
      // A click by keyboard has no count, and no place.
      if (tap.detail === 0 || !isOn(tap, GUARDED)) return;
      const raised = { visibility: "visible", left: `${tap.clientX}px`, top: `${tap.clientY}px` };
      for (const shield of document.querySelectorAll(".shield")) shield.animate([raised, raised], MILLISECONDS);
    };
    addEventListener("click", raise, { capture: true });
    // The keyboard stays where the first tap put it.
    addEventListener("mousedown", (press) => isOn(press, ".shield") && press.preventDefault());
    addEventListener("keydown", (press) => press.repeat && press.key === "Enter" && isOn(press, GUARDED) && press.preventDefault());
  }

  /** @type {ServiceWorkerRegistration | undefined} */
  let registration;

  /** @param {"pending" | "ready" | "unavailable" | "update"} state */
  function setOffline(state) {
    // Once outdated, this page stays so, even after another tab activates the new version.
    if (root.dataset.offline === state || root.dataset.offline === "update") return;
    report("offline", state);
  }

  /** @param {ServiceWorkerRegistration} workers */
  function reportOffline(workers) {
    const { installing, waiting, active } = workers;
    for (const worker of [installing, waiting, active]) {
      if (worker) worker.onstatechange = () => reportOffline(workers);
    }
    if (active && waiting) setOffline("update");
    else if (active) checkCopy(active);
    else setOffline(waiting || (installing && installing.state !== "redundant") ? "pending" : "unavailable");
  }

  /**
   * A worker outlives its cache, so only it can say whether the copy is whole. It refills one that is not.
   * @param {ServiceWorker} active
   */
  function checkCopy(active) {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => setOffline(data);
    active.postMessage("check", [port2]);
  }

  /** Once the page has its files, the worker finds them in the HTTP cache and does not download them again. */
  const loaded = new Promise((done) => {
    for (const outcome of ["tableside:started", "tableside:crash"]) addEventListener(outcome, done);
  });

  async function goOffline() {
    if (root.dataset.build !== "release") return setOffline("unavailable");
    setOffline("pending");
    try {
      // Sent only by sw-development.js: this page is a cached release that hides a development build.
      navigator.serviceWorker.onmessage = ({ data }) => {
        if (data === "development") location.reload();
      };
      await loaded;
      const workers = await navigator.serviceWorker.register("sw.js");
      registration = workers;
      workers.addEventListener("updatefound", () => reportOffline(workers));
      reportOffline(workers);
      // An installed app can stay open for weeks without the navigation that looks for updates.
      const lookAgain = () => {
        if (document.hidden) return;
        reportOffline(workers);
        workers.update().catch(() => undefined);
      };
      document.addEventListener("visibilitychange", lookAgain);
      addEventListener("online", lookAgain);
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

  /**
   * Damaged text stays text.
   * @param {string} text
   * @returns {unknown}
   */
  function parsed(text) {
    try {
      return JSON.parse(text);
    } catch {
      return text;
    }
  }

  /**
   * @param {string} name
   * @param {unknown} content
   * @param {string} [extension] For text that is not JSON.
   */
  function download(name, content, extension) {
    // An import takes a bare U+FFFD for a file saved in the wrong encoding.
    const text = typeof content === "string" ? content : JSON.stringify(content, null, 2).replaceAll("\ufffd", "\\ufffd");
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([text], { type: extension ? "text/plain" : "application/json" }));
    link.download = `${name} ${new Date().toLocaleDateString("sv")}.${extension ?? "json"}`;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }

  /** The same file as the app's Export backup, straight from storage. */
  function downloadSavedData() {
    const saved = Object.entries(localStorage).sort();
    /** @param {RegExp} pattern */
    const under = (pattern) => Object.fromEntries(saved.filter(([key]) => pattern.test(key)).map(([key, text]) => [key, parsed(text)]));
    const [records, deleted] = [under(/^tableside:(?!deleted:)\w+:/), under(/^tableside:deleted:/)];
    const favourites = [
      ...Object.values(under(/^tableside:favourites$/)).flatMap((lines) => String(lines).split("\n").filter(Boolean)),
      ...saved.flatMap(([key]) => /^tableside:favourite-dice:(.*)/.exec(key)?.[1] ?? []),
    ];
    download("Tableside backup", { backup: "campaigns", format: 2, saved: Date.now(), records, deleted, favourites });
  }

  /**
   * @param {string} title
   * @param {string} url
   * @param {() => void} refused
   */
  async function share(title, url, refused) {
    try {
      await navigator.share({ title, url });
    } catch (error) {
      // Closing the share sheet rejects too, and is no fault.
      if (!(error instanceof DOMException && error.name === "AbortError")) refused();
    }
  }

  /** @param {number} milliseconds */
  const pause = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));

  /**
   * Shows the camera in `.camera` until that leaves the page, and gives `look` the square in the
   * middle of each frame, in grey. A width of 0 says that there is no camera.
   * @param {(width: number, grey: Uint8Array) => void} look
   */
  async function scan(look) {
    const LARGEST_SIDE = 1080;
    const video = Object.assign(document.createElement("video"), { muted: true, playsInline: true, ariaHidden: "true" });
    const canvas = document.createElement("canvas");
    const pen = canvas.getContext("2d", { willReadFrequently: true });
    /** @type {MediaStream | undefined} */
    let stream;
    try {
      // The app has yet to draw the place for it.
      await pause(0);
      document.querySelector(".camera")?.append(video);
      stream = await navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment", width: 1920, height: 1080 } });
      video.srcObject = stream;
      if (video.isConnected) await video.play();
      while (video.isConnected) {
        if (!pen || !stream.active) throw new Error("The camera has stopped.");
        const { videoWidth: width, videoHeight: height } = video;
        const square = Math.min(width, height);
        const side = (canvas.width = canvas.height = Math.min(square, LARGEST_SIDE));
        if (side > 0) {
          pen.drawImage(video, (width - square) / 2, (height - square) / 2, square, square, 0, 0, side, side);
          const { data } = pen.getImageData(0, 0, side, side);
          // Green is most of what the eye takes for brightness.
          look(side, new Uint8Array(side * side).map((_, pixel) => data[pixel * 4 + 1] ?? 0));
        }
        await pause(120);
      }
    } catch {
      if (video.isConnected) look(0, new Uint8Array());
    } finally {
      stream?.getTracks().forEach((track) => track.stop());
    }
  }

  /** @type {Promise<typeof import("./wire/main.js")> | undefined} */
  let wire;
  let wireFailures = 0;

  /**
   * Passes a call on to the live table's transport, which is fetched at the first.
   * @param {Parameters<typeof import("./wire/main.js").call>} call
   */
  function callWire(...call) {
    const [, , tell] = call;
    if (!wire && typeof tell !== "function") return;
    // A browser remembers that an address failed to import.
    wire ??= import(`./wire.js${wireFailures ? `?${wireFailures}` : ""}`);
    wire.then(
      (loaded) => loaded.call(...call),
      () => {
        wire = undefined;
        wireFailures += 1;
        if (typeof tell === "function") tell("trouble", "", "The live table could not be loaded. Go online, then reload this page.");
      },
    );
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
        If this keeps happening, check your connection and export a backup.</p>
      <button id="crash-reload">Reload</button>
      <button id="crash-download">Export backup</button>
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
  addEventListener("tableside:persist", askToPersist, { once: true });
  addEventListener("tableside:download", (event) => {
    if (!(event instanceof CustomEvent)) return;
    const [name, text, extension] = event.detail;
    download(name, extension ? text : parsed(text), extension);
  });
  addEventListener("tableside:share", (event) => {
    if (event instanceof CustomEvent) void share(event.detail[0], event.detail[1], event.detail[2]);
  });
  addEventListener("tableside:scan", (event) => {
    if (event instanceof CustomEvent) void scan(event.detail);
  });
  addEventListener("tableside:wire", (event) => {
    if (event instanceof CustomEvent) callWire(event.detail[0], event.detail[1], event.detail[2]);
  });
  // A stopped app must not look live to the other devices.
  addEventListener("tableside:crash", () => callWire("close", ""));
  followTheme();
  followPrinting();
  followInstalling();
  keepAwakeInFights();
  guardDoubleTaps();
  void navigator.storage?.persisted().then((kept) => kept && report("storage", "persistent"), () => undefined);
  void goOffline();
})();
