// What a first visit downloads, and how soon it can be used on a slow tablet.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { bytesOf, files, startHost } from "./host.js";
import { GAMES, LAUNCH, VIEWPORT, browser, inNewProfile, quantile, slowDown, timeUntil } from "./site.js";

const RUNS = 3;
const HOME = ".shelf";
const SHEET = ".shared .pools";

/** In gzipped bytes. */
export const TARGETS = { home: 450_000, sheet: 700_000 };

/**
 * The files that the host sends for an address to show something: all but the parts asked for afterwards.
 * @param {string} address
 * @param {string} selector
 */
async function filesBefore(address, selector) {
  const [host, context] = [await startHost(), await browser.newContext({ serviceWorkers: "block", viewport: VIEWPORT })];
  const page = await context.newPage();
  const shown = await timeUntil(page, host.url + address, selector);
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(() => drawn(document.fonts.ready.then(() => true))))));
  const needed = [];
  for (const file of [...host.sent]) {
    const askedAt = () => page.waitForFunction((url) => performance.getEntriesByName(url)[0]?.startTime, host.url + file);
    if (!file.endsWith(".wasm") || Number(await (await askedAt()).jsonValue()) <= shown) needed.push(file);
  }
  await context.close();
  host.stop();
  return needed;
}

/** @param {string} game */
const linkToSampleHero = (game) =>
  inNewProfile(async (page) => {
    await page.goto(`#/${game}/sample`);
    await page.getByRole("list", { name: "Party" }).getByRole("link").first().click();
    await page.getByRole("button", { name: "Share", exact: true }).click();
    return new URL(await page.getByRole("textbox", { name: "Link", exact: true }).inputValue()).hash;
  }, "block");

/** The files before Home is usable, and before a shared sheet shows in the game that needs the most. */
export async function firstFiles() {
  const sheets = [];
  for (const game of GAMES) sheets.push(await filesBefore(await linkToSampleHero(game), SHEET));
  const [sheet] = sheets.sort((a, b) => bytesOf(b) - bytesOf(a));
  return { home: await filesBefore("", HOME), sheet };
}

/** A private profile's HTTP cache takes no large file, so this one is on disk. */
async function firstVisit() {
  const [host, profile] = [await startHost(true), mkdtempSync(join(tmpdir(), "tableside-bench-"))];
  const context = await chromium.launchPersistentContext(profile, { ...LAUNCH, viewport: VIEWPORT });
  const page = await context.newPage();
  await slowDown(await context.newCDPSession(page));
  const cold = await timeUntil(page, host.url, HOME);
  await page.locator("html[data-offline=ready]").waitFor({ timeout: 120_000 });
  const share = bytesOf(host.sent) / bytesOf(files.keys());
  const cached = await timeUntil(page, host.url, HOME);
  await context.close();
  host.stop();
  rmSync(profile, { recursive: true });
  return { cold, cached, share };
}

/** Medians: milliseconds until Home is usable, and the bytes of the whole visit over the site's. */
export async function firstVisits() {
  /** @type {Awaited<ReturnType<typeof firstVisit>>[]} */
  const runs = [];
  for (let run = 0; run < RUNS; run++) runs.push(await firstVisit());
  const median = (/** @type {"cold" | "cached" | "share"} */ measure) => quantile(runs.map((run) => run[measure]), 0.5);
  return { cold: median("cold"), cached: median("cached"), share: median("share") };
}
