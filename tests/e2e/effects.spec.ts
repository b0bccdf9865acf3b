import type { Locator, Page } from "@playwright/test";
import { GAMES, button, dialog, expect, openSampleHero, openTab, tap, test, textbox } from "./support/index.ts";

const choose = (within: Page | Locator, name: string, label: string) =>
  within.getByRole("combobox", { name, exact: true }).selectOption({ label });

for (const game of GAMES) {
  test(`a ward on the whole party for 3 rounds takes six taps in ${game}`, async ({ page }) => {
    await page.goto(`#/${game}/sample`);
    await tap(page, "Effect");
    // A box takes a tap and a key, and a list a tap to open it and one to choose.
    await textbox(dialog(page), "Amount").fill("2");
    await choose(dialog(page), "Ends", "for");
    await tap(dialog(page), "Add");
    const party = page.getByRole("list", { name: "Party" });
    await expect(party.getByText(/^\+2 to /)).toHaveCount(4);
    await page.reload();
    await expect(party.getByText(/^\+2 to /)).toHaveCount(4);
  });
}

test("a sentence on a weapon changes its attack, key by key, and can be removed", async ({ page }) => {
  await page.goto("#/medaevum/sample");
  await page.getByRole("list", { name: "Party" }).getByRole("link").first().click();
  const toHit = async () => Number.parseInt(await button(page, /to hit/).first().innerText());
  const before = await toHit();
  await openTab(page, "Gear");
  await button(page, /^More, /).first().click();
  await tap(page, "Add an effect");
  await textbox(page, "Amount").click();
  await page.keyboard.type("-12");
  await openTab(page, "Play");
  await expect.poll(toHit).toBe(before - 12);
  await openTab(page, "Gear");
  await tap(page, "Remove this effect");
  await openTab(page, "Play");
  await expect.poll(toHit).toBe(before);
});

test("a power is written as a sentence, and used until it has no use left", async ({ page }) => {
  await openSampleHero(page, "medjan", "Gorm");
  await tap(page, "Add a trait or power");
  await tap(page, "Add an effect");
  await choose(page, "Kind of effect", "A power,");
  await choose(page, "Whom", "its bearer");
  await choose(page, "What happens", "gets");
  await textbox(page, "Name").fill("Battle cry");
  await tap(page, /^Use 1 left/);
  await tap(dialog(page), "Use it");
  await expect(button(page, /^Battle cry 3 rounds/)).toBeVisible();
  await expect(button(page, /^Use 0 left/)).toBeVisible();
});

test("a wound's row takes an effect, which the rules pages then tell", async ({ page }) => {
  await page.goto("#/medaevum/sample");
  await expect(page.getByRole("list", { name: "Party" })).toBeVisible();
  await page.goto("#/tables/wounds");
  await tap(page, "Add an effect, row 1");
  await textbox(page, "Amount, row 1").fill("-5");
  await choose(page, "Number, row 1", "Speed");
  await tap(page, "Save table");
  await page.goto("#/medaevum/rules?q=black+bruise");
  await expect(page.getByRole("list", { name: "Results" })).toContainText("−5 to Speed");
});
