import type { Locator, Page } from "@playwright/test";
import { button, dialog, expect, heading, tap, test, textbox } from "./support/index.ts";

const ways = (page: Page): Locator => page.getByRole("navigation").locator("a, button").filter({ visible: true });

test("Home leads to the race roller, and starts a campaign of any game under its name", async ({ page }) => {
  await page.goto("#/");
  await page.getByRole("link", { name: "Race roller", exact: true }).click();
  await expect(page).toHaveURL(/#\/medjan\/races$/);
  await expect(ways(page)).toHaveText(["Tableside home", "Party", "Fight", "Journal", "Library", "Races", "Dice", "Rules", "Settings"]);
  await page.goBack();
  await tap(page, "New campaign");
  await tap(dialog(page), "Medaevum");
  await textbox(page, "Name").fill("x".repeat(121));
  await tap(page, "Start campaign");
  await expect(dialog(page).getByRole("alert")).toContainText("too long");
  await textbox(page, "Name").fill("Salt and Ash");
  await tap(page, "Start campaign");
  await expect(heading(page)).toHaveText("Party");
  await expect(page.getByRole("banner")).toContainText(/Salt and Ash\s*Medaevum/);
});

test("a phone's More leads to the rest, and its top bar holds the theme", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto("#/arda/sample");
  await expect(ways(page)).toHaveText(["Party", "Fight", "Journal", "Dice", "More"]);
  await tap(page, "More");
  await expect(dialog(page).getByRole("link")).toHaveText(["Library", "Races", "Rules", "Settings", "Backups and links", "Home"]);
  await dialog(page).getByRole("link", { name: "Library" }).click();
  await page.getByRole("tab", { name: "Tables" }).click();
  await page.getByRole("link", { name: "The game’s tables and your regions" }).click();
  await expect(button(page, "Add region")).toBeVisible();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await tap(page.getByRole("banner"), "Dark");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
});

test("a crowd outlasts a reload", async ({ page }) => {
  await page.goto("#/medjan/races?region=Mesagea");
  await tap(page, "Roll a crowd");
  const crowd = page.getByRole("list", { name: "Crowd" });
  const rolled = await crowd.innerText();
  await page.reload();
  await expect(crowd).toHaveText(rolled, { useInnerText: true });
});
