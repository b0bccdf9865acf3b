// How soon the home screen is drawn, on a slow tablet.
import { inNewProfile, quantile } from "./site.js";

const RUNS = 3;
const SLOW_NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };

/** @param {import("./site.js").Page} page */
async function timeHome(page) {
  await page.goto("about:blank");
  await page.goto("./", { waitUntil: "commit" });
  const usable = await page.waitForFunction(() => document.querySelector(".shelf") && performance.now(), null, { timeout: 60_000 });
  const drawn = await page.waitForFunction(() => performance.getEntriesByName("first-contentful-paint")[0]?.startTime);
  return { usable: Number(await usable.jsonValue()), drawn: Number(await drawn.jsonValue()) };
}

/** Medians, in milliseconds. */
export async function loading() {
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    runs.push(
      await inNewProfile(async (page, devtools) => {
        await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
        await devtools.send("Network.enable");
        await devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK);
        const cold = await timeHome(page);
        await page.locator("html[data-offline=ready]").waitFor();
        return { ...cold, cached: (await timeHome(page)).usable };
      }),
    );
  }
  return {
    usable: quantile(runs.map(({ usable }) => usable), 0.5),
    drawn: quantile(runs.map(({ drawn }) => drawn), 0.5),
    cached: quantile(runs.map(({ cached }) => cached), 0.5),
  };
}
