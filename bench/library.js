// What a large library costs its search box, and a tap on a sheet.
import { type } from "./journal.js";
import { byTurns, inTwoProfiles, openSampleFight, quantile } from "./site.js";
import { openFirstSheet, tapOnSheet } from "./taps.js";

/** @typedef {import("./site.js").Page} Page */

/**
 * Gives the current Medaevum campaign so many entries: half of them items, and the rest of three more kinds.
 * @param {Page} page
 * @param {number} count
 */
async function fillLibrary(page, count) {
  await page.evaluate((count) => {
    const campaign = Object.keys(localStorage).find((key) => key.startsWith("tableside:campaign:"))?.split(":")[2];
    const words = "bog iron ring cloak reed ember fang ferry token marsh lantern horn sealed letter yew rusty moon".split(" ");
    let seed = 1;
    /** @param {number} length */
    const prose = (length) => Array.from({ length }, () => words[(seed = (seed * 48271) % 2147483647) % words.length]).join(" ");
    const volumes = Array.from({ length: 64 }, () => ({ campaign, sessions: [], people: [], entries: /** @type {object[]} */ ([]) }));
    for (let number = 0; number < count; number++) {
      const [id, kind] = [`e${number}`, ["item", "spell", "item", "ability", "item", "condition"][number % 6]];
      const hash = [...id].reduce((sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 0x01000193), 0x811c9dc5);
      const body = kind === "item" ? { sort: "Item", saved: { kind: "weapon", damage: "2d6" } } : undefined;
      const does = { changes: [{ on: "to-hit", op: { add: 5 } }] };
      volumes[((hash >>> 24) ^ hash) & 63]?.entries.push({ id, kind, name: `${prose(2)} ${number}`, description: prose(20), does, body });
    }
    for (const [number, record] of volumes.entries()) {
      const key = `tableside:library:${campaign}l${number.toString(16).padStart(2, "0")}`;
      if (record.entries.length) localStorage.setItem(key, JSON.stringify({ format: 2, saved: 1, record }));
    }
  }, count);
  await page.reload();
}

/** The median milliseconds of two things, with 20 entries and with 2,000. */
export const libraryTimes = () =>
  inTwoProfiles(async (pages) => {
    for (const page of pages) {
      await openSampleFight(page, "medaevum");
      await fillLibrary(page, page === pages[0] ? 20 : 2000);
      await page.goto("#/library");
      await page.getByRole("searchbox").click();
    }
    const keys = await byTurns(pages, 3, (page) => type(page, "ember\nrusty lantern\nsword\nring\n"));
    for (const page of pages) await openFirstSheet(page);
    const taps = await byTurns(pages, 3, tapOnSheet);
    const median = (/** @type {number[]} */ times) => quantile(times, 0.5);
    return { "a key in its search": keys.map(median), "a tap on a sheet": taps.map(median) };
  });
