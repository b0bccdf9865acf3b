// The release, served gzipped as a static host would, and a browser to measure it in.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { CHROME_SWITCHES, findChrome } from "../scripts/chrome.js";
import { siteFiles } from "../scripts/site-files.js";

/** @typedef {import("@playwright/test").Page} Page */

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm", ".svg": "image/svg+xml" };
const folder = process.env.TABLESIDE_DIST ?? "dist";
const files = new Map(siteFiles(folder).map((name) => [name, gzipSync(readFileSync(join(folder, name)))]));

export const downloadBytes = [...files.values()].reduce((sum, file) => sum + file.length, 0);

const server = createServer((request, response) => {
  const name = request.url?.slice(1) || "index.html";
  const type = TYPES[extname(name)] ?? "application/octet-stream";
  if (files.has(name)) response.writeHead(200, { "Content-Encoding": "gzip", "Content-Type": type }).end(files.get(name));
  else response.writeHead(404).end();
});
await once(server.listen(0, "127.0.0.1"), "listening");
const baseURL = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/`;
export const browser = await chromium.launch({ executablePath: findChrome(), args: CHROME_SWITCHES });

/**
 * Runs a measurement in a new browser profile.
 * @template T
 * @param {(page: Page, devtools: import("@playwright/test").CDPSession) => Promise<T>} measure
 */
export async function inNewProfile(measure) {
  const context = await browser.newContext({ baseURL, viewport: { width: 1366, height: 768 } });
  const page = await context.newPage();
  const result = await measure(page, await context.newCDPSession(page));
  await context.close();
  return result;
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
  server.close();
}
