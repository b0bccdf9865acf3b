import type { Locator, Page } from "@playwright/test";
import { GAMES, button, expect, heading, openTab, shareLink, tap, test, textbox } from "./support/index.ts";

const entries = (page: Page): Locator => page.getByRole("list", { name: "Entries" }).getByRole("link");

/** Opens the sample's library, and gives the address of its first hero. */
async function openLibrary(page: Page, game: string): Promise<string> {
  await page.goto(`#/${game}/sample`);
  const hero = await page.getByRole("list", { name: "Party" }).getByRole("link").first().getAttribute("href");
  await page.getByRole("navigation").getByRole("link", { name: "Library" }).click();
  await expect(heading(page)).toHaveText("Library");
  return hero!;
}

const NUMBERS: Record<string, string> = { medjan: "Defence", arda: "Fortitude", medaevum: "Max wounds", "mana-ki": "AC", "roll-up": "Understanding" };

for (const game of GAMES) {
  test(`a ${game} item with an effect changes a hero's number, here and through a link`, async ({ page, freshPage }) => {
    const hero = await openLibrary(page, game);
    const stat = (on: Page): Locator => on.locator(".derived").getByRole("button", { name: new RegExp(`\\b${NUMBERS[game]}\\b`) }).first();
    const total = async (on: Page): Promise<number> => Number(/[-−]?\d+/.exec(await stat(on).innerText())![0].replace("−", "-"));
    await page.goto(hero);
    const [name, before] = [await heading(page).innerText(), await total(page)];

    await page.goto("#/library");
    await tap(page, "New item");
    await textbox(page, "Name").fill("Bog-iron ring");
    await textbox(page, "Secret").fill("It whispers.");
    await tap(page, "Add an effect");
    await page.getByRole("combobox", { name: "Number" }).selectOption({ label: NUMBERS[game]! });
    await tap(page, `Give to ${name}`);
    await expect(entries(page).first()).toContainText(`${name} has it`);

    await page.goto(hero);
    const friend = await freshPage();
    await friend.goto(await shareLink(page));
    for (const device of [page, friend]) {
      await expect(heading(device)).toHaveText(name);
      expect(await total(device)).toBe(before + 1);
      await stat(device).click();
      await expect(device.locator(".explanation").filter({ hasText: "Bog-iron ring" }).first()).toBeVisible();
      await expect(device.getByText("It whispers.")).toHaveCount(0);
    }
  });
}

test("a change to a copy of the book's sword is shown before it reaches its holder", async ({ page }) => {
  const hero = await openLibrary(page, "medjan");
  await page.getByRole("searchbox").fill("sword");
  await entries(page).filter({ hasText: /^\s*Sword/ }).click();
  await tap(page, "Copy and change");
  await textbox(page, "Name").fill("Emberfang");
  await button(page, /^Give to/).first().click();
  await tap(page, "Add an effect");
  await expect(page.getByText(/no effect → \+1 to/)).toBeVisible();
  await tap(page, /^Update /);
  await expect(page.getByText("Whom it changes")).toHaveCount(0);
  await tap(page, "Delete");
  await expect(textbox(page, "Name")).toHaveCount(0);
  await page.goto(hero);
  await openTab(page, "Gear");
  await expect(page.locator(".row").filter({ hasText: "Emberfang" })).toContainText("+1 to");
});
