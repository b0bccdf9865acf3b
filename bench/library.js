// What a large library costs its search box, and a tap on a sheet.
import { type } from "./journal.js";
import { inNewProfile, openSampleFight, quantile, slowDown } from "./site.js";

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

/**
 * The median milliseconds of a key in the library's search and of a tap on a sheet, with the CPU slowed 4 times.
 * @param {number} count
 */
export const besideLibrary = (count) =>
  inNewProfile(async (page, devtools) => {
    await openSampleFight(page, "medaevum");
    await fillLibrary(page, count);
    await page.goto("#/library");
    await page.getByRole("searchbox").click();
    await slowDown(devtools);
    const key = quantile(await type(page, "ember\nrusty lantern\nsword\nring\n".repeat(3)), 0.5);
    await page.goto("#/party");
    await page.getByRole("list", { name: "Party" }).getByRole("link").first().click();
    await page.getByRole("tablist").waitFor();
    const taps = await page.evaluate(async () => {
      const times = [];
      for (let turn = 0; turn < 60; turn++) {
        const target = document.querySelector(`.sheet .pools [aria-label^=${turn % 2 ? "Increase" : "Decrease"}]`);
        if (!(target instanceof HTMLElement)) throw new Error("The sheet has no pool");
        const start = performance.now();
        target.click();
        await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
        times.push(performance.now() - start);
      }
      return times;
    });
    return { key, tap: quantile(taps, 0.5) };
  });
