import type { Page } from "@playwright/test";
import { button, expect, expectMeter, fillStorage, heading, openSampleHero, openTab } from "./support/index.ts";
import { savedRecords, tap, test, textbox } from "./support/index.ts";

/** Presses a button this often, with a turn of the event loop between presses, from the same moment in each tab. */
async function pressTogether(pages: Page[], name: string, times: number): Promise<void> {
  const press = async ({ name, times, from }: { name: string; times: number; from: number }) => {
    while (Date.now() < from) await new Promise(requestAnimationFrame);
    for (let count = 0; count < times; count++) {
      document.querySelector<HTMLElement>(`button[aria-label="${name}"]`)!.click();
      await new Promise((done) => setTimeout(done));
    }
  };
  const from = Date.now() + 300;
  await Promise.all(pages.map((page) => page.evaluate(press, { name, times, from })));
}

test("two tabs keep 400 of 400 changes to one number, with no Web Locks", async ({ page, context }) => {
  await context.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, "locks"));
  await openSampleHero(page, "medjan", "Maren Holt");
  const other = await context.newPage();
  await other.goto(page.url());
  for (const tab of [page, other]) await openTab(tab, "Gear");
  const gold = (tab: Page) => textbox(tab, "Gold (GC)");
  const after = String(Number(await gold(page).inputValue()) + 400);
  await pressTogether([page, other], "Increase Gold (GC)", 200);
  for (const tab of [page, other]) await expect(gold(tab)).toHaveValue(after);
  await page.reload();
  await openTab(page, "Gear");
  await expect(gold(page)).toHaveValue(after);
});

test("a page killed while it deletes a campaign leaves all of it, or all of it to restore", async ({ page }) => {
  await openSampleHero(page, "medjan", "Gorm");
  await page.goto("#/campaign");
  const before = await savedRecords(page);
  const deleteAndDieAfter = async (writes: number) => {
    await page.evaluate((writes) => {
      for (const method of ["setItem", "removeItem"] as const) {
        const write = Storage.prototype[method];
        Storage.prototype[method] = function (key: string, text?: string) {
          if (writes-- > 0) write.call(this, key, text!);
        };
      }
    }, writes);
    await tap(page, "Delete campaign");
    await page.reload();
    await expect(heading(page)).toBeVisible();
  };
  await deleteAndDieAfter(1);
  expect(await savedRecords(page)).toEqual(before);

  await page.goto("#/campaign");
  await deleteAndDieAfter(4);
  expect(await savedRecords(page)).toEqual({});
  await page.goto("#/backup");
  await tap(page.getByRole("list", { name: "Deleted lately" }), /^Restore/);
  await expect.poll(async () => Object.keys(await savedRecords(page)).sort()).toEqual(Object.keys(before).sort());
});

test("typing past the notes' limit refuses only the excess", async ({ page }) => {
  await openSampleHero(page, "medjan", "Maren Holt");
  await openTab(page, "Notes");
  const notes = textbox(page, "Notes");
  await notes.fill("x".repeat(49_997));
  await notes.press("Control+Home");
  await page.keyboard.type("abcde");
  await expect(page.getByRole("alert")).toContainText("50000");
  await page.reload();
  await openTab(page, "Notes");
  await expect(notes).toHaveValue(`abc${"x".repeat(49_997)}`);
});

test("in full storage, deleting a hero makes room, and the app says what gave way", async ({ page }) => {
  await openSampleHero(page, "medjan", "Gorm");
  await fillStorage(page);
  await tap(page, "Manage character");
  await tap(page, "Delete");
  await expect(page.getByRole("status").filter({ hasText: "had to give way" })).toBeVisible();
  await page.getByRole("link", { name: "Maren Holt" }).click();
  await tap(page, "Decrease HP");
  await expect(button(page, "Try again")).toHaveCount(0);
  await page.reload();
  await expectMeter(page, "HP", 40);
});
