// A host and eight seats, each in a profile of its own, over WebRTC and a relay on this machine.
import { expect } from "@playwright/test";
import { startRelay } from "../tests/e2e/support/relay.js";
import { comeToTheDoor, goLive, tableStatus } from "../tests/e2e/support/table.js";
import { baseURL, browser, quantile } from "./site.js";

/** @typedef {import("@playwright/test").Page} Page */

const SEATS = 8;
const TAPS = 60;

/**
 * @param {Page} page
 * @param {string | RegExp} name
 */
const button = (page, name) => page.getByRole("button", { name, exact: true });

/** @param {number} width */
async function newPage(width) {
  const context = await browser.newContext({ baseURL, viewport: { width, height: 800 }, reducedMotion: "reduce" });
  // Counts the bytes that each of the page's data channels sends.
  await context.addInitScript(() => {
    /** @type {Map<RTCDataChannel, number>} */
    const sent = new Map();
    Object.assign(window, { sent });
    /** @type {(data: any) => void} */
    const send = RTCDataChannel.prototype.send;
    RTCDataChannel.prototype.send = function (/** @type {any} */ data) {
      sent.set(this, (sent.get(this) ?? 0) + new Blob([data]).size);
      send.call(this, data);
    };
  });
  return context.newPage();
}

/**
 * The most that the host sends any one seat while something is done.
 * @param {Page} gm
 * @param {() => Promise<void>} act
 */
async function bytesFor(gm, act) {
  await gm.evaluate("sent.clear()");
  await act();
  return Number(await gm.evaluate("Math.max(...sent.values())"));
}

/**
 * Has a page note when a hero's bar next moves and has been drawn.
 * @param {Page} page
 * @param {string} hero
 */
const watch = (page, hero) =>
  page.evaluate((hero) => {
    const rows = () => [...document.querySelectorAll("[aria-label='Turn order'] li")];
    const read = () => (document.querySelector(".sheet") ?? rows().find((row) => row.textContent?.includes(hero)))?.querySelector("[role=meter]")?.ariaValueNow;
    const before = read();
    const shown = new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (read() === before) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
      });
      observer.observe(document.body, { subtree: true, attributes: true, childList: true });
    });
    Object.assign(window, { shown });
  }, hero);

/**
 * From the start of a reload until the table is whole again.
 * @param {Page} page
 * @param {RegExp} whole
 */
async function reloadTime(page, whole) {
  const start = Date.now();
  await page.reload();
  await page.waitForFunction((whole) => whole.test(document.querySelector(".table-status")?.textContent ?? ""), whole);
  return Date.now() - start;
}

export async function liveTable() {
  const [relay, gm] = await Promise.all([startRelay(), newPage(1366)]);
  const link = await goLive(gm, relay, "medjan");
  const [seats, joins] = [/** @type {Page[]} */ ([]), /** @type {number[]} */ ([])];
  for (let count = 0; count < SEATS; count += 1) {
    const seat = await newPage(390);
    await comeToTheDoor(seat, link, `Player ${count + 1}`);
    const start = Date.now();
    await button(seat, "Join").click();
    await gm.waitForFunction(() => document.querySelector(".notice"));
    joins.push(Date.now() - start);
    await button(gm, "Let in").click();
    // The sample has four heroes, so the rest make their own.
    if (count < 4) await seat.locator(".free-hero").first().click();
    else for (const name of ["Make a hero", "Roll everything", "Finish"]) await button(seat, name).click();
    await expect(tableStatus(gm)).toContainText(`${count + 1} seated`);
    await button(seat, "Decrease HP").waitFor();
    seats.push(seat);
  }
  const [first, second] = /** @type {[Page, Page]} */ (seats);
  for (const page of [gm, ...seats]) await page.goto("#/fight");
  for (const name of ["Add", "Add the party"]) await button(gm, name).click();

  await button(first, /^Sword/).click();
  await button(first, /^Orc captain/).click();
  const strike = await bytesFor(gm, async () => {
    await button(first, "Roll to hit").click();
    await first.locator(".landed").waitFor();
  });

  await first.getByRole("link", { name: "Sheet" }).click();
  const [everyone, taps] = [[gm, ...seats], /** @type {number[]} */ ([])];
  let bytes = strike;
  for (let count = 0; count < TAPS; count += 1) {
    await Promise.all(everyone.map((page) => watch(page, "Maren Holt")));
    const sent = await bytesFor(gm, async () => {
      const start = await first.evaluate((name) => {
        const now = Date.now();
        /** @type {HTMLElement} */ (document.querySelector(`[aria-label='${name}']`)).click();
        return now;
      }, count % 2 === 0 ? "Decrease HP" : "Increase HP");
      taps.push(Math.max(...(await Promise.all(everyone.map(async (page) => Number(await page.evaluate("shown")))))) - start);
    });
    bytes = Math.max(bytes, sent);
  }

  const back = { seat: await reloadTime(second, /^Live/), host: await reloadTime(gm, new RegExp(`^Live ${SEATS} seated`)) };
  await Promise.all(everyone.map((page) => page.context().close()));
  await relay.stop();
  return { tap: quantile(taps, 0.95), join: Math.max(...joins), back, bytes };
}
