// Prints the table in docs/performance.md, or only the parts named: `node bench/main.js taps odds`.
import { bytesOf } from "./host.js";
import { journalKeys, tapBesideJournal } from "./journal.js";
import { libraryTimes } from "./library.js";
import { liveTable } from "./live.js";
import { TARGETS, firstFiles, firstVisits } from "./loading.js";
import { EXPRESSIONS, balanceTime, forecastTime, icepoolTime, oddsTime } from "./odds.js";
import { GAMES, browser, close } from "./site.js";
import { memory, tapAgainstFloor, tenfoldTimes } from "./taps.js";

/** @param {number} milliseconds */
const time = (milliseconds) =>
  milliseconds >= 1000 ? `${(milliseconds / 1000).toFixed(1)} s` : `${milliseconds.toFixed(milliseconds < 1 ? 2 : milliseconds < 10 ? 1 : 0)} ms`;

/** @param {number} ratio */
const times = (ratio) => `${ratio.toFixed(2)}×`;

/** @param {number} bytes */
const size = (bytes) => `${Math.round(bytes / 1000)} KB`;

/**
 * @param {string} measure
 * @param {string} target
 * @param {string} result
 * @param {boolean} holds
 */
const row = (measure, target, result, holds) => console.log(`| ${measure} | ${target} | ${result} | ${holds ? "Yes" : "**No**"} |`);

/**
 * @param {string} change
 * @param {Record<string, number[]>} measured Milliseconds before it and after.
 */
function growth(change, measured) {
  for (const [what, [before, after]] of Object.entries(measured)) {
    row(`${change}: ${what}`, "1.5×", `${time(before)} to ${time(after)}, ${times(after / before)}`, after <= 1.5 * before);
  }
}

/** @type {Record<string, () => Promise<void>>} */
const PARTS = {
  async sizes() {
    const fetched = await firstFiles();
    const [home, sheet] = [bytesOf(fetched.home), bytesOf(fetched.sheet)];
    row("Gzipped bytes before Home is usable", size(TARGETS.home), size(home), home <= TARGETS.home);
    row("The same before a shared sheet shows, in the largest game", size(TARGETS.sheet), size(sheet), sheet <= TARGETS.sheet);
  },
  async loading() {
    const { cold, cached, share } = await firstVisits();
    row("Bytes of a whole first visit, against the site's size", "1.05×", times(share), share <= 1.05);
    row("Home usable, cold and slow", "3.5 s", time(cold), cold <= 3500);
    row("Home usable from the offline cache, CPU slowed", "0.5 s", time(cached), cached <= 500);
  },
  async taps() {
    const [app, floor] = await tapAgainstFloor();
    const result = `${time(app)} against ${time(floor)}, ${times(app / floor)}`;
    row("The mean tap in a fight, CPU slowed, against the same page with no app behind it", "2×", result, app <= 2 * floor);
  },
  async tenfold() {
    growth("With ten times the data", await tenfoldTimes());
  },
  async journal() {
    const { search, recap } = await journalKeys();
    row("A key in the search of five years' journal, 95th percentile", "33 ms", time(search), search <= 33);
    row("A key in one of its recaps", "33 ms", time(recap), recap <= 33);
    const [empty, full] = await tapBesideJournal();
    row("A tap in a fight beside it, median", "As with none, within 10%", `${time(full)} against ${time(empty)}`, full <= 1.1 * empty);
  },
  async library() {
    growth("With 2,000 entries in the library against 20", await libraryTimes());
  },
  async memory() {
    const { early, late } = await memory();
    const result = `${(early / 1e6).toFixed(1)} to ${(late / 1e6).toFixed(1)} MB, ${times(late / early)}`;
    row("Memory after 2,000 actions in a fight of 120, against after 200", "1.2×", result, late <= early * 1.2);
  },
  async live() {
    const { tap, join, back, bytes } = await liveTable();
    row("A seat's tap, shown on the host and 8 seats, 95th percentile", "150 ms", time(tap), tap <= 150);
    row("From Join to the GM's prompt, the slowest of 8", "3 s", time(join), join <= 3000);
    row("Back at the table after a reload: a seat, the host", "3 s", `${time(back.seat)}, ${time(back.host)}`, Math.max(back.seat, back.host) <= 3000);
    row("Sent to one seat for one action, at most", "5 KB", `${(bytes / 1000).toFixed(1)} KB`, bytes <= 5000);
  },
  async odds() {
    for (const [dice, die] of Object.entries(EXPRESSIONS)) {
      const [ours, theirs] = [oddsTime(dice), icepoolTime(die)];
      const result = `${time(ours)} against ${time(theirs)}, ${Math.round(theirs / ours)}×`;
      row(`Odds of \`${dice}\` against icepool`, "20× faster", result, theirs >= 20 * ours);
    }
  },
  async forecast() {
    for (const game of GAMES) {
      const { first, last } = await forecastTime(game);
      row(`Forecast, \`${game}\`: first estimate, all 10,000`, "0.3 s, 3 s", `${time(first)}, ${time(last)}`, first <= 300 && last <= 3000);
    }
  },
  async balance() {
    const { first, last } = await balanceTime();
    row("The bench, seven Medjan classes at 1,000 duels a pair: first picture, table and chart", "1 s, 10 s", `${time(first)}, ${time(last)}`, first <= 1000 && last <= 10_000);
  },
};

console.log(`Chromium ${browser.version()}\n\n| Measure | Target | Result | Holds |\n|---|---|---|---|`);
const wanted = process.argv.slice(2);
for (const [name, measure] of Object.entries(PARTS)) {
  if (wanted.length === 0 || wanted.includes(name)) await measure();
}
await close();
