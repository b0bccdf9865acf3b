import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Page } from "@playwright/test";
import { unzipSync } from "fflate";
import { siteFiles } from "../../scripts/site-files.js";
import { editedSite } from "./support/deployments.ts";
import { GAMES, expect, expectOffline, test } from "./support/index.ts";
import { DIST } from "./support/site.ts";
import { WALKS } from "./support/walks.ts";

async function expectApp(page: Page) {
  await expect(page.locator("main:not(#crash)")).toBeVisible();
}

async function install(page: Page, address = "./") {
  await page.goto(address);
  await expectApp(page);
  await expectOffline(page, "ready");
}

const cacheNames = (page: Page) => page.evaluate(() => caches.keys());
const edit = (page: Page) => page.locator("html[data-edited]");

const promise = (page: Page) => page.getByRole("link", { name: "Works offline" });

const deleteCaches = (page: Page) => page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));

/** Looks for a new version, and gives the state that its worker comes to. */
const outcomeOfUpdating = (page: Page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    // One that fails quickly is gone already.
    if (!worker) return registration.waiting?.state ?? "redundant";
    await new Promise((changed) => worker.addEventListener("statechange", changed));
    return worker.state;
  });

for (const caching of ["max-age=600", "no-cache"]) {
  test(`a first visit downloads each file once under ${caching}`, async ({ playwright, launchOptions, site }) => {
    site.host((_, response) => response.setHeader("Cache-Control", caching));
    // The usual profile is a private one, whose HTTP cache takes no large file.
    const profile = await playwright.chromium.launchPersistentContext(test.info().outputPath("profile"), launchOptions);
    await install(await profile.newPage(), `${site.url}#/medjan/sample`).finally(() => profile.close());
    const app = site.sent.filter((address) => address !== "/sw.js");
    const isCode = (address: string) => address.endsWith(".wasm");
    expect(app.filter(isCode).sort()).toEqual(siteFiles(DIST).filter(isCode).map((name) => `/${name}`));
    expect(app.filter((address, place) => app.indexOf(address) !== place)).toEqual([]);
  });
}

test("the zip runs offline from a nested folder", { tag: "@release" }, async ({ page, site }) => {
  const folder = test.info().outputPath("unzipped");
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync("tableside.zip")))) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), bytes);
  }
  site.deploy(folder);
  await install(page);
  await site.stop();
  await page.reload();
  for (const game of GAMES) {
    await page.goto(`#/${game}/sample`);
    await expect(page.getByRole("list", { name: "Party" }).getByRole("listitem")).toHaveCount(4);
    await page.goto("#/fight");
    await expect(page.getByRole("list", { name: "Turn order" })).toBeVisible();
  }
});

test.describe("a host that refuses the folder", () => {
  for (const moves of [false, true]) {
    test(`still gives an offline copy${moves ? ", though it redirects the page" : ""}`, async ({ page, site }) => {
      site.host((request, response) => {
        if (request.url === "/") response.writeHead(403).end();
        if (moves && request.url === "/index.html") response.writeHead(302, { Location: "index.html?v=1" }).end();
      });
      await install(page, "index.html");
      await site.stop();
      for (const address of ["./", "index.html"]) {
        await page.goto(address);
        await expectApp(page);
      }
    });
  }
});

test.describe("a deleted cache", () => {
  test("is refilled at the next visit", async ({ page, site }) => {
    await install(page);
    await deleteCaches(page);
    await page.reload();
    await expect(promise(page)).toBeVisible();
    await site.stop();
    await page.reload();
    await expectApp(page);
  });

  test("is not called ready until it has been refilled", async ({ page, site }) => {
    await install(page);
    await expect(promise(page)).toBeVisible();
    await deleteCaches(page);
    site.host((_, response) => response.writeHead(503).end());
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await expectOffline(page, "unavailable");
    await expect(promise(page)).toHaveCount(0);

    site.host(() => undefined);
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await expect(promise(page)).toBeVisible();
    await site.stop();
    await page.reload();
    await expectApp(page);
  });
});

test.describe("after one visit", () => {
  test("the app loads with the server stopped", async ({ page, site, request }) => {
    await install(page);
    await site.stop();
    await expect(request.get(site.url)).rejects.toThrow("ECONNREFUSED");

    for (const address of ["./", "index.html", "./?x=1", "index.html?x=1#/party"]) {
      await page.goto(address);
      await expectApp(page);
      await expectOffline(page, "ready");
    }
  });

  test("the larger screens all work with the server stopped", async ({ page, site }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await install(page);
    await site.stop();
    await page.reload();
    for (const walk of Object.values(WALKS)) await walk(page, (_, screen) => expect(page.getByRole("alert"), screen).toHaveCount(0));
  });

  test("the manifest, its icons and the font resolve with the server stopped", async ({ page, site }) => {
    await install(page);
    await site.stop();
    await page.reload();

    const manifest = await page.evaluate(async () => {
      const { href } = document.querySelector<HTMLLinkElement>("link[rel=manifest]")!;
      return (await fetch(href)).json();
    });
    expect(manifest).toMatchObject({ name: "Tableside", display: "standalone", start_url: "./", scope: "./" });

    const sizeOf = (src: string) =>
      page.evaluate(async (src) => {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        return `${image.naturalWidth}x${image.naturalHeight}`;
      }, src);
    const sizes = [];
    for (const icon of manifest.icons) sizes.push([icon.purpose ?? "any", icon.sizes, await sizeOf(icon.src)]);
    expect(sizes).toEqual([
      ["any", "192x192", "192x192"],
      ["any", "512x512", "512x512"],
      ["maskable", "512x512", "512x512"],
    ]);
    expect(await sizeOf((await page.locator("link[rel=apple-touch-icon]").getAttribute("href"))!)).toBe("180x180");

    const font = await page.evaluate(async () => {
      return (await new FontFace("test", "url(fonts/alegreya-latin-500-normal.woff2)").load()).status;
    });
    expect(font).toBe("loaded");
  });

  test("a fresh profile has nothing of it", async ({ page, site, freshPage }) => {
    await install(page);
    await site.stop();
    const stranger = await freshPage();
    await expect(stranger.goto("#/party")).rejects.toThrow("ERR_CONNECTION_REFUSED");
  });
});

test.describe("a new deployment", () => {
  test("waits until it is asked for, then replaces only its own cache", async ({ page, site }) => {
    await install(page);
    const [old] = await cacheNames(page);
    const neighbours = ["another-site", `tableside ${site.url}beta/ 1`];
    await page.evaluate((names) => Promise.all(names.map((name) => caches.open(name))), neighbours);

    site.deploy(editedSite("release"));
    await page.reload();
    await expectOffline(page, "update");
    await expect(edit(page)).toHaveCount(0);

    await site.stop();
    await page.evaluate(() => dispatchEvent(new Event("tableside:update")));
    await expect(edit(page)).toHaveCount(1);
    await expectApp(page);
    await expectOffline(page, "ready");
    expect(await cacheNames(page)).toEqual([...neighbours, expect.not.stringContaining(old)]);
  });

  const ICON = "icons/icon-192.png";
  const FAULTS: Record<string, (folder: string) => void> = {
    "a file is missing": (folder) => rmSync(join(folder, ICON)),
    "the host answers for a file with the home page": (folder) => cpSync(join(folder, "index.html"), join(folder, ICON)),
    "the page is stale": (folder) => cpSync(join(DIST, "index.html"), join(folder, "index.html")),
  };

  for (const [fault, spoil] of Object.entries(FAULTS)) {
    test(`leaves the old version working when ${fault}, and arrives once it is whole`, async ({ page, site }) => {
      await install(page);
      const before = await cacheNames(page);
      const partial = editedSite("release");
      spoil(partial);
      site.deploy(partial);
      expect(await outcomeOfUpdating(page)).toBe("redundant");
      expect(await cacheNames(page)).toEqual(before);

      site.host((_, response) => response.writeHead(503).end());
      await page.reload();
      await expectApp(page);
      await expectOffline(page, "ready");
      await expect(edit(page)).toHaveCount(0);

      site.deploy(editedSite("release"));
      site.host(() => undefined);
      await page.evaluate(() => dispatchEvent(new Event("online")));
      await page.getByRole("button", { name: "Update" }).click();
      await expect(edit(page)).toHaveCount(1);
    });
  }

  test("of a development build removes the installed release", async ({ page, site }) => {
    await install(page, "#/party");
    site.deploy(editedSite("debug"));
    await page.reload();

    await expect(edit(page)).toHaveCount(1);
    await expectOffline(page, "unavailable");
    expect(await cacheNames(page)).toEqual([]);
    expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  });
});

test.describe("without the app", () => {
  test.use({ serviceWorkers: "block" });

  test("the theme follows the system until one is chosen", async ({ page }) => {
    const html = page.locator("html");
    await page.route("**/*.wasm", () => undefined);
    await page.emulateMedia({ colorScheme: "dark" });
    await page.goto("./", { waitUntil: "commit" });
    await expect(html).toHaveAttribute("data-theme", "dark");
    await page.emulateMedia({ colorScheme: "light" });
    await expect(html).toHaveAttribute("data-theme", "light");

    await page.evaluate(() => localStorage.setItem("tableside:theme", '"dark"'));
    await page.reload({ waitUntil: "commit" });
    await expect(html).toHaveAttribute("data-theme", "dark");
    await expect(page.locator("meta[name=theme-color]")).toHaveAttribute("content", "#19130f");
  });

  test("a failed load offers the saved data and a reload", async ({ page, errors }) => {
    await page.route("**/*.wasm", (route) => route.abort());
    await page.goto("./");
    await expect(page.getByRole("alert")).toContainText("saved characters are untouched");
    expect(errors.splice(0).join()).toContain("Failed to fetch");

    await page.evaluate(() => {
      localStorage.setItem("tableside:character:a", "{damaged");
      localStorage.setItem("another-site", "not ours");
    });
    const download = page.waitForEvent("download");
    await page.getByRole("button", { name: "Export backup" }).click();
    const saved = JSON.parse(readFileSync(await (await download).path(), "utf8"));
    expect(saved.records).toEqual({ "tableside:character:a": "{damaged" });

    await page.unrouteAll();
    await page.getByRole("button", { name: "Reload" }).click();
    await expectApp(page);
  });
});
