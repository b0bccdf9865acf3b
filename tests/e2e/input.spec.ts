import type { Locator, Page } from "@playwright/test";
import { button, dialog, expect, expectMeter, heading, openSampleHero, openTab, tap, test, textbox } from "./support/index.ts";

test.use({ hasTouch: true, contextOptions: { reducedMotion: "reduce" } });

/** Two touches on one spot, whatever the first does to the page. */
async function doubleTap(page: Page, target: Locator): Promise<void> {
  await target.tap({ trial: true });
  const { x, y, width, height } = (await target.boundingBox())!;
  await Promise.all([0, 3].map((slip) => page.touchscreen.tap(x + width / 2 + slip, y + height / 2)));
}

test("a double tap removes one row, and the next deliberate tap removes another", async ({ page }) => {
  await page.goto("#/medaevum/sample");
  await expect(page.getByRole("list", { name: "Party" })).toBeVisible();
  await page.goto("#/tables");
  await page.getByRole("link", { name: /^Panic/ }).click();
  const rows = button(page, /^Remove row/);
  await expect(rows.first()).toBeVisible();
  const count = await rows.count();
  await doubleTap(page, rows.first());
  await expect(rows).toHaveCount(count - 1);
  await rows.first().dblclick();
  await rows.first().click();
  await expect(rows).toHaveCount(count - 3);
});

test("a double tap in a dialog acts once, and on Next turn, a stepper or Undo twice", async ({ page }) => {
  await page.goto("#/medjan/sample");
  await page.getByRole("link", { name: "Fight", exact: true }).click();
  const order = page.getByRole("list", { name: "Turn order" }).getByRole("listitem");
  const maren = order.filter({ hasText: "Maren Holt" });
  await button(page, "Decrease HP").dblclick();
  await expectMeter(maren, "HP", 39);
  await button(page, /^Undo/).dblclick();
  await expectMeter(maren, "HP", 41);
  await doubleTap(page, button(page, "Next turn"));
  await expect(order.and(page.locator("[aria-current]"))).toContainText("Ilvane");
  const count = await order.count();
  for (const name of ["Add", "Add foes"]) await tap(page, name);
  await button(page, /^Add.*, Wolf$/).dblclick();
  await tap(page, "Done");
  await expect(order).toHaveCount(count + 1);
});

test("a signed number is typed over, and an input method's keys are its own", async ({ page }) => {
  await page.goto("#/medjan/sample");
  await page.getByRole("link", { name: "Fight", exact: true }).click();
  for (const name of ["Manage fight", "Initiative"]) await tap(page, name);
  const box = textbox(page, "Gorm");
  await box.click();
  await page.keyboard.type("95");
  await expect(box).toHaveValue("95");
  for (const key of ["Enter", "Escape"]) await box.dispatchEvent("keydown", { key, isComposing: true, bubbles: true });
  await expect(dialog(page)).toBeVisible();
  await box.press("Enter");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.locator("body").dispatchEvent("keydown", { key: "в", code: "KeyD", bubbles: true });
  await expect(textbox(page, "Amount")).toBeVisible();
});

test("refused text keeps its error while other boxes are used", async ({ page }) => {
  await openSampleHero(page, "medjan", "Maren Holt");
  await openTab(page, "Gear");
  await textbox(page, "Gold (GC)").fill("12x");
  await textbox(page, "Silver (SC)").fill("7");
  await tap(page, "Decrease HP");
  await expect(textbox(page, "Gold (GC)")).toHaveValue("12x");
  await expect(page.getByRole("alert")).toContainText("12x");
  await textbox(page, "Gold (GC)").fill("12");
  await heading(page).click();
  await expect(page.getByRole("alert")).toHaveCount(0);
});
