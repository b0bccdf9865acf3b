// How quickly odds and forecasts come.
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
 * Milliseconds from typing the dice until the page holds their figures and chart.
 * @param {string} dice
 */
export const oddsTime = (dice) =>
  inNewProfile(async (page) => {
    await page.goto("#/dice");
    const times = await page.getByRole("textbox", { name: "Dice" }).evaluate(
      async (field, { dice, runs }) => {
        const times = [];
        for (const text of Array.from({ length: runs }, () => ["d2", dice]).flat()) {
          if (field instanceof HTMLInputElement) field.value = text;
          const drawn = new Promise((changed) => {
            const figures = document.querySelector(".figures-row") ?? document;
            new MutationObserver(changed).observe(figures, { characterData: true, subtree: true });
          });
          const start = performance.now();
          field.dispatchEvent(new Event("input", { bubbles: true }));
          await drawn;
          if (text === dice) times.push(performance.now() - start);
          await new Promise((rested) => setTimeout(rested, 100));
        }
        return times;
      },
      { dice, runs: RUNS },
    );
    return quantile(times, 0.5);
  });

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
