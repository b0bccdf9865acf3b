import type { Page } from "@playwright/test";
import { dialog, expect, openTab, tap, test, textbox } from "./support/index.ts";

async function openShelf(page: Page, tab: string): Promise<void> {
  await page.goto("#/medjan/sample");
  await page.getByRole("navigation").getByRole("link", { name: "Library" }).click();
  await openTab(page, tab);
}

test("a foe is made stronger, changed on its card, weighed and sent to a fight", async ({ page }) => {
  await openShelf(page, "Foes");
  await page.getByRole("list", { name: "Entries" }).getByRole("link", { name: /Bog hag/ }).click();
  const card = page.getByRole("article");
  await expect(card).toContainText("Opens with Drowning gaze");
  await expect(card).toContainText("House default · Move");
  await tap(page, "Stronger");
  await textbox(page, "HP").fill("8");
  await expect(card).toContainText(/HP\s*10\s*Defence/);
  const chance = page.getByRole("status", { name: "Win chance" }).locator("data");
  await expect.poll(async () => Number(await chance.getAttribute("value"))).toBeGreaterThan(0.9);

  await tap(page, "Add to a fight");
  await tap(dialog(page), "To a new fight");
  await expect(page.getByRole("list", { name: "Turn order" })).toContainText("Bog hag");
  await page.getByRole("list", { name: "Turn order" }).getByRole("button", { name: /Bog hag/ }).first().click();
  await expect(page.locator('.masthead use[href="#waves"]')).toBeVisible();
});

test("a rolled encounter goes to the tracker", async ({ page }) => {
  await openShelf(page, "Tables");
  await tap(page, "New table");
  await textbox(page, "Name").fill("Night road");
  await textbox(page, "Result, row 1").fill("Howling");
  await tap(page, "Add foes, an item or a table");
  await tap(dialog(page), "Add, Wolf");
  await tap(dialog(page), "Done");
  await textbox(page, "How many, Wolf").fill("3");
  await tap(page, "Roll");
  await expect(dialog(page)).toContainText("Wolf × 3");
  await tap(dialog(page), "To a new fight");
  await expect(page.getByRole("list", { name: "Turn order" })).toContainText("Wolf 3");
});
