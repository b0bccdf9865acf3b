// Five years of weekly play: how quickly the journal answers, and what it costs a fight.
import { byTurns, inNewProfile, inTwoProfiles, openSampleFight, quantile } from "./site.js";
import { tap } from "./taps.js";

/** @typedef {import("./site.js").Page} Page */

/**
 * Gives the current campaign 260 sessions with recaps of 300 words, and 500 people.
 * @param {Page} page
 */
async function fillJournal(page) {
  await page.evaluate(() => {
    const campaign = Object.keys(localStorage).find((key) => key.startsWith("tableside:campaign:"))?.split(":")[2];
    const words = "the party crossed a marsh and met ferryman who owed bog hag one traveller under moon with rusty lantern".split(" ");
    let seed = 1;
    /** @param {number} count */
    const prose = (count) => Array.from({ length: count }, () => words[(seed = (seed * 48271) % 2147483647) % words.length]).join(" ");
    const volumes = Array.from({ length: 16 }, () => ({ campaign, sessions: /** @type {object[]} */ ([]), people: /** @type {object[]} */ ([]) }));
    /** @param {string} id */
    const volumeOf = (id) => {
      const hash = [...id].reduce((sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 0x01000193), 0x811c9dc5);
      return volumes[((hash >>> 24) ^ hash) & 15];
    };
    for (let order = 1; order <= 260; order++) {
      const [id, date] = [`s${order}`, new Date(Date.UTC(2020, 0, 7 * order)).toISOString().slice(0, 10)];
      volumeOf(id)?.sessions.push({ id, date, order, title: prose(4), notes: `${prose(299)} omen${order}`, shared: true });
    }
    for (let order = 1; order <= 500; order++) {
      const id = `p${order}`;
      volumeOf(id)?.people.push({ id, order, name: `Local ${order}`, role: prose(4), notes: prose(25), met: true });
    }
    volumes.forEach((record, number) => {
      localStorage.setItem(`tableside:journal:${campaign}j${number.toString(16)}`, JSON.stringify({ format: 2, saved: 1, record }));
    });
  });
  await page.reload();
}

/**
 * Types a text into the focused field, and gives the milliseconds that each key kept the page busy.
 * @param {Page} page
 * @param {string} text
 */
export const type = (page, text) =>
  page.evaluate(async (text) => {
    const field = document.activeElement;
    const times = [];
    if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement)) throw new Error("No field has the focus");
    for (const key of text) {
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      const start = performance.now();
      field.value = key === "\n" ? "" : field.value + key;
      field.dispatchEvent(new Event("input", { bubbles: true }));
      await new Promise((drawn) => setTimeout(drawn));
      document.body.getBoundingClientRect();
      times.push(performance.now() - start);
    }
    return times;
  }, text);

/** The 95th percentile of a key in the search box and of one in a recap, in milliseconds. */
export const journalKeys = () =>
  inNewProfile(async (page) => {
    await openSampleFight(page, "medjan");
    await fillJournal(page);
    await page.goto("#/journal");
    await page.getByRole("searchbox").click();
    const search = quantile(await type(page, "omen17\nrusty lantern\nnowhere at all\nlocal 499\n".repeat(2)), 0.95);
    await page.getByRole("button", { name: "Edit", exact: true }).click();
    await page.getByRole("textbox", { name: "Recap" }).click();
    return { search, recap: quantile(await type(page, " and then they all went home to bed again"), 0.95) };
  });

/** The median milliseconds of 200 taps in a fight, with no journal and with that one. */
export const tapBesideJournal = () =>
  inTwoProfiles(async (pages) => {
    for (const page of pages) await openSampleFight(page, "medjan");
    await fillJournal(pages[1]);
    await pages[0].reload();
    return (await byTurns(pages, 10, (page) => tap(page, 20))).map((times) => quantile(times, 0.5));
  });
