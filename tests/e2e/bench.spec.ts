import type { Locator, Page } from "@playwright/test";
import { button, dialog, downloaded, expect, savedRecords, tap, test } from "./support/index.ts";

const chances = (page: Page): Locator => page.getByRole("table", { name: "Win chances" });

async function run(page: Page): Promise<void> {
  await tap(page, "Run");
  await expect(chances(page)).toBeVisible();
  await expect(page.getByRole("progressbar")).toBeHidden({ timeout: 60_000 });
}

test("an address holds a question, and gives the same table, chart and file each time", async ({ page }) => {
  await page.goto("#/bench?game=medjan&classes=Knight,Rogue,Priest&duels=20");
  await tap(page, "3 classes");
  await tap(dialog(page), "Priest");
  await tap(dialog(page), "Done");
  await expect(page).toHaveURL(/classes=Knight%2CRogue$/);
  await run(page);
  const figures = await chances(page).getByRole("button").allInnerTexts();
  expect(Math.abs(Number(figures[0]) + Number(figures[1]) - 100)).toBeLessThanOrEqual(1);
  await expect(page.getByRole("img", { name: /^Knight’s chance to win, by level/ })).toBeVisible();
  const csv = await downloaded(button(page, "Export"));
  expect(csv).toContain('win chance,"Knight","Rogue"');

  await page.reload();
  await run(page);
  expect(await downloaded(button(page, "Export"))).toBe(csv);
  await chances(page).getByRole("button").nth(1).click();
  await expect(page.getByRole("heading", { name: "Rogue against Knight" })).toBeVisible();
  await tap(page, "Read a sample fight");
  await expect(dialog(page).getByText("Round 1", { exact: true })).toBeVisible();
});

test("workers give the report that the page gives by itself if they fail", async ({ page }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message: unknown) {
      if (typeof message === "string") document.documentElement.dataset.shared = "yes";
      if (sessionStorage.failing) this.dispatchEvent(new Event("error"));
      else post.call(this, message);
    };
  });
  await page.goto("#/bench?game=medaevum&duels=1000");
  await run(page);
  await expect(page.locator("html")).toHaveAttribute("data-shared");
  const csv = await downloaded(button(page, "Export"));

  await page.evaluate(() => sessionStorage.setItem("failing", "yes"));
  await page.reload();
  await run(page);
  await expect(page.locator("html")).not.toHaveAttribute("data-shared");
  expect(await downloaded(button(page, "Export"))).toBe(csv);
});

test("a large question says so, and a run can be cancelled with its figures kept", async ({ page }) => {
  await page.goto("#/bench?game=medjan&duels=10000");
  await expect(page.getByText(/may take \d+ minutes/)).toBeVisible();
  await tap(page, "Run");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await tap(page, "Cancel");
  await expect(page.getByRole("progressbar")).toBeHidden();
  await expect(chances(page).getByRole("button").first()).toHaveText(/^\d+$/);
  await page.goto("#/bench?game=medjan&classes=Plumber");
  await expect(page.getByRole("alert").filter({ hasText: "Plumber" })).toBeVisible();
});

test("trying a change saves nothing, and a rated fight is prepared with one tap", async ({ page }) => {
  await page.goto("#/roll-up/sample");
  await expect(page.getByRole("list", { name: "Party" })).toBeVisible();
  await page.goto("#/bench?ask=change&duels=20");
  await expect(button(page, "Run")).toBeVisible();
  const before = await savedRecords(page);
  await run(page);
  await expect(page.getByRole("heading", { name: "What moved" })).toBeVisible();
  expect(await savedRecords(page)).toEqual(before);

  await page.goto("#/bench?ask=party&foe=sellsword&fights=20");
  await run(page);
  await expect(page.getByRole("heading", { name: /^Deadly: \d+ × Sellsword/ })).toBeVisible();
  await tap(chances(page), "Prepare 1 × Sellsword");
  await expect(page.getByRole("status", { name: "Difficulty" })).toHaveText(/^Easy/, { timeout: 30_000 });
  await tap(page, "Add foes");
  await expect(dialog(page).getByRole("status", { name: "Difficulty" })).toHaveText(/^Easy/, { timeout: 30_000 });
});
