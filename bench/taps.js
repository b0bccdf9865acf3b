// How quickly the app answers, and whether it holds on to memory.
import { byTurns, inNewProfile, inTwoProfiles, openSampleFight, quantile, timeUntil } from "./site.js";

/** @typedef {import("./site.js").Page} Page */

const TAPS = {
  roll: ".tray .entry button",
  damage: ".stage [aria-label^=Decrease]",
  healing: ".stage [aria-label^=Increase]",
  "next turn": ".next-turn",
};

/**
 * Takes each tap in turn, and gives the milliseconds from each to the end of the next frame.
 * @param {Page} page
 * @param {number} count
 */
export async function tap(page, count) {
  await page.getByRole("textbox", { name: "Any dice" }).fill("3d6");
  return page.evaluate(
    async ({ selectors, count }) => {
      const times = [];
      for (let turn = 0; turn < count; turn++) {
        const dice = document.querySelector(".tray .entry input");
        if (dice instanceof HTMLInputElement) dice.value = "3d6";
        const target = document.querySelector(selectors[turn % selectors.length] ?? "");
        const start = performance.now();
        // A prompt has taken the tray's place.
        if (target instanceof HTMLElement) target.click();
        else dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
        await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
        if (target) times.push(performance.now() - start);
      }
      return times;
    },
    { selectors: Object.values(TAPS), count },
  );
}

/**
 * Grows the sample's fight to 120 combatants.
 * @param {Page} page
 */
async function growFight(page) {
  await page.getByRole("button", { name: "Add", exact: true }).click();
  await page.getByRole("button", { name: "Add foes" }).click();
  await page.getByRole("textbox", { name: "How many" }).fill("16");
  for (let group = 0; group < 7; group++) await page.getByRole("button", { name: /^Add.*, / }).nth(group).click();
  await page.keyboard.press("Escape");
}

/**
 * Grows the sample to 60 heroes in 15 campaigns with full logs, and its fight too.
 * @param {Page} page
 */
async function growTenfold(page) {
  await growFight(page);
  await tap(page, 200);
  await page.evaluate(() => {
    const records = Object.entries(localStorage).filter(([key]) => key.split(":").length === 3);
    const ids = new RegExp(records.map(([key]) => key.split(":")[2]).join("|"), "g");
    for (let copy = 1; copy < 15; copy++) {
      for (const [key, text] of records.filter(([key]) => !key.includes(":fight:"))) {
        localStorage.setItem(key.replace(ids, `$&${copy}`), text.replace(ids, `$&${copy}`));
      }
    }
  });
  await page.reload();
}

/** @param {number[]} times */
const mean = (times) => times.reduce((sum, time) => sum + time, 0) / times.length;

/**
 * Clicks each of these in turn, or types a letter into it, and times each to the end of the next frame.
 * @param {Page} page
 * @param {string[]} selectors
 * @param {number} count
 */
const touch = (page, selectors, count) =>
  page.evaluate(
    async ({ selectors, count }) => {
      const times = [];
      for (let turn = 0; turn < count; turn++) {
        const target = document.querySelector(selectors[turn % selectors.length] ?? "");
        if (!(target instanceof HTMLElement)) throw new Error(`The page lacks one of ${selectors}.`);
        const start = performance.now();
        if (target instanceof HTMLTextAreaElement) {
          target.value += "a";
          target.dispatchEvent(new Event("input", { bubbles: true }));
        } else target.click();
        await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
        times.push(performance.now() - start);
      }
      return times;
    },
    { selectors, count },
  );

/** @param {Page} page */
export async function openFirstSheet(page) {
  await page.goto("#/party");
  await page.getByRole("list", { name: "Party" }).getByRole("link").first().click();
  await page.getByRole("tab", { name: "Notes" }).waitFor();
}

/** @param {Page} page */
export const tapOnSheet = (page) => touch(page, [".pools [aria-label^=Decrease]", ".pools [aria-label^=Increase]"], 20);

/**
 * The same page with no app behind it, where a tap changes one number.
 * @param {Page} page
 */
async function plainCopy(page) {
  const html = await page.evaluate(() => {
    const copy = /** @type {Element} */ (document.documentElement.cloneNode(true));
    for (const code of copy.querySelectorAll("script, link[rel$=preload]")) code.remove();
    return `<!doctype html>${copy.outerHTML}`;
  });
  const plain = await page.context().newPage();
  await plain.route("**/plain.html", (route) => route.fulfill({ contentType: "text/html", body: html }));
  await plain.goto("plain.html");
  await plain.locator(TAPS["next turn"]).evaluate((button) => {
    const number = button.appendChild(new Text("0"));
    button.addEventListener("click", () => (number.data = String((Number(number.data) + 1) % 10)));
  });
  return plain;
}

/** Mean milliseconds of 200 taps in a fight, and on its plain copy. */
export const tapAgainstFloor = () =>
  inNewProfile(async (page) => {
    await openSampleFight(page, "medjan");
    await tap(page, 40);
    const sample = (/** @type {Page} */ one) => (one === page ? tap(one, 20) : touch(one, [TAPS["next turn"]], 20));
    return (await byTurns([page, await plainCopy(page)], 10, sample)).map(mean);
  }, "block");

/** Milliseconds for each of four things, with the sample and with ten times as much. */
export const tenfoldTimes = () =>
  inTwoProfiles(async (pages) => {
    for (const page of pages) await openSampleFight(page, "medjan");
    await growTenfold(pages[1]);
    for (const page of pages) await page.locator("html[data-offline=ready]").waitFor();
    const starts = await byTurns(pages, 5, async (page) => [await timeUntil(page, "#/party", "[aria-label=Party] a")]);
    for (const page of pages) await openFirstSheet(page);
    const sheet = await byTurns(pages, 5, tapOnSheet);
    for (const page of pages) await page.getByRole("tab", { name: "Notes" }).click();
    const notes = await byTurns(pages, 5, (page) => touch(page, ["[role=tabpanel] textarea"], 20));
    for (const page of pages) await page.goto("#/fight");
    const fight = await byTurns(pages, 10, (page) => tap(page, 20));
    return {
      "start-up": starts.map((times) => quantile(times, 0.5)),
      "a tap on a sheet": sheet.map(mean),
      "a tap in a fight": fight.map(mean),
      "a key in Notes": notes.map(mean),
    };
  });

/** Bytes of wasm memory and JavaScript and DOM heap in a fight of 120: after 200 actions, then after 2,000. */
export const memory = () =>
  inNewProfile(async (page, devtools) => {
    const used = async () => {
      await devtools.send("HeapProfiler.collectGarbage");
      const { usedSize, embedderHeapUsedSize } = await devtools.send("Runtime.getHeapUsage");
      const wasm = await page.evaluate(async () => {
        // Starting the app again only gives the one that runs.
        const core = await import(/** @type {HTMLLinkElement} */ (document.querySelector("link[rel=modulepreload]")).href);
        return Number((await core.default()).memory.buffer.byteLength);
      });
      return usedSize + embedderHeapUsedSize + wasm;
    };
    await openSampleFight(page, "medjan");
    await growFight(page);
    await tap(page, 200);
    const early = await used();
    await tap(page, 1800);
    return { early, late: await used() };
  });
