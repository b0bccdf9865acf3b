// A browser to measure the release in.
import { chromium } from "@playwright/test";
import { CHROME_SWITCHES, findChrome } from "../scripts/chrome.js";
import { startHost } from "./host.js";

/** @typedef {import("@playwright/test").Page} Page */

export const GAMES = ["medjan", "arda", "medaevum", "mana-ki", "roll-up"];
export const LAUNCH = { executablePath: findChrome(), args: CHROME_SWITCHES };
export const VIEWPORT = { width: 1366, height: 768 };

const host = await startHost();
export const baseURL = host.url;
export const browser = await chromium.launch(LAUNCH);

/** @param {import("@playwright/test").CDPSession} devtools */
export const slowDown = (devtools) => devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });

/**
 * Loads an address afresh, and gives the milliseconds until the page holds something.
 * @param {Page} page
 * @param {string} address
 * @param {string} selector
 */
export async function timeUntil(page, address, selector) {
  await page.goto("about:blank");
  await page.addInitScript((selector) => {
    const watcher = new MutationObserver(() => {
      if (!document.querySelector(selector)) return;
      performance.mark(selector);
      watcher.disconnect();
    });
    watcher.observe(document, { childList: true, subtree: true });
  }, selector);
  await page.goto(address, { waitUntil: "commit" });
  const marked = page.waitForFunction((mark) => performance.getEntriesByName(mark)[0]?.startTime, selector, { timeout: 60_000 });
  return Number(await (await marked).jsonValue());
}

/**
 * Runs a measurement in a new browser profile.
 * @template T
 * @param {(page: Page, devtools: import("@playwright/test").CDPSession) => Promise<T>} measure
 * @param {"allow" | "block"} serviceWorkers
 */
export async function inNewProfile(measure, serviceWorkers = "allow") {
  const context = await browser.newContext({ baseURL: host.url, viewport: VIEWPORT, serviceWorkers });
  const page = await context.newPage();
  const result = await measure(page, await context.newCDPSession(page));
  await context.close();
  return result;
}

/**
 * Runs a measurement on two pages, each in a new browser profile.
 * @template T
 * @param {(pages: [Page, Page]) => Promise<T>} measure
 */
export const inTwoProfiles = (measure) => inNewProfile((one) => inNewProfile((other) => measure([one, other])));

/**
 * Times two pages by turns, since the machine's own speed drifts, and gives each one's samples.
 * A page is slowed only during its turn, because a slowed page takes a core even while it is idle.
 * @param {[Page, Page]} pages
 * @param {number} rounds
 * @param {(page: Page) => Promise<number[]>} sample
 * @returns {Promise<[number[], number[]]>}
 */
export async function byTurns(pages, rounds, sample) {
  /** @type {[number[], number[]]} */
  const samples = [[], []];
  for (let turn = 0; turn < rounds * 2; turn++) {
    const page = pages[turn % 2];
    const devtools = await page.context().newCDPSession(page);
    await page.bringToFront();
    await slowDown(devtools);
    samples[turn % 2].push(...(await sample(page)));
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    await devtools.detach();
  }
  return samples;
}

/**
 * @param {Page} page
 * @param {string} game
 */
export async function openSampleFight(page, game) {
  await page.goto(`#/${game}/sample`);
  await page.getByRole("list", { name: "Party" }).waitFor();
  await page.goto("#/fight");
  await page.getByRole("list", { name: "Turn order" }).waitFor();
}

/**
 * @param {number[]} samples
 * @param {number} share 0.5 for the median.
 */
export const quantile = (samples, share) => [...samples].sort((a, b) => a - b)[Math.ceil(samples.length * share) - 1] ?? NaN;

export async function close() {
  await browser.close();
  host.stop();
}
