// How quickly odds, forecasts and the balance bench come.
import { execFileSync } from "node:child_process";
import { inNewProfile, openSampleFight, quantile } from "./site.js";

const RUNS = 5;

/** Each expression, and the same for icepool. */
export const EXPRESSIONS = {
  "88d12": "88 @ d(12)",
  "100d20": "100 @ d(20)",
  "20d20kh10": "d(20).highest(20, 10)",
  "50d10kh25": "d(10).highest(50, 25)",
  "10d6!": "10 @ d(6).explode(depth=10)",
};

/**
 * Milliseconds for icepool to give every total's chance, each run in a new process so that nothing is cached.
 * @param {string} die
 */
export function icepoolTime(die) {
  const program = `from icepool import d; from time import process_time as now
start = now(); (${die}).probabilities(); print((now() - start) * 1000)`;
  const run = () => Number(execFileSync(process.env.PYTHON ?? "python3", ["-c", program]));
  return quantile(Array.from({ length: RUNS }, run), 0.5);
}

/**
 * The same for the rules crate, compiled natively with the release's settings.
 * @param {string} dice
 */
export function oddsTime(dice) {
  const run = () => Number(execFileSync("cargo", ["bench", "-q", "-p", "tableside-rules", "--bench", "odds", "--", dice]));
  return quantile(Array.from({ length: RUNS }, run), 0.5);
}

/**
 * Milliseconds to the first estimate and to the last, for a game's sample fight.
 * @param {string} game
 */
export const forecastTime = (game) =>
  inNewProfile(async (page) => {
    await openSampleFight(page, game);
    return page.getByRole("button", { name: "Forecast" }).evaluate(async (button) => {
      const start = performance.now();
      /** @param {string} text */
      const until = async (text) => {
        while (!document.querySelector(".forecast")?.textContent?.includes(text)) await new Promise(requestAnimationFrame);
        return performance.now() - start;
      };
      if (button instanceof HTMLElement) button.click();
      return { first: await until("fights played"), last: await until("10000 of") };
    });
  });

/** Milliseconds to the bench's first picture, and until its table and chart are whole, for seven Medjan classes. */
export const balanceTime = () =>
  inNewProfile(async (page) => {
    await page.goto("#/bench?game=medjan&duels=1000");
    return page.getByRole("button", { name: "Run" }).evaluate(async (button) => {
      const start = performance.now();
      /** @param {() => unknown} holds */
      const until = async (holds) => {
        while (!holds()) await new Promise((done) => setTimeout(done, 20));
        return performance.now() - start;
      };
      const progress = () => document.querySelector("[role=progressbar]")?.getAttribute("aria-valuenow");
      if (button instanceof HTMLElement) button.click();
      const first = await until(() => document.querySelectorAll("main table button").length >= 7 * 6);
      return { first, last: await until(() => !progress()) };
    });
  });
