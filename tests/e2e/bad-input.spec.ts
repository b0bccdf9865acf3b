import { dialog, enterDice, expect, openSampleHero, openTab, savedRecords } from "./support/index.ts";
import { shareLink, tap, test, textbox, tray } from "./support/index.ts";

for (const [address, message] of [
  ["#/chess/new", "nothing at"],
  ["#/character/nobody", "not saved on this device"],
  ["#/share/1-abc", "damaged"],
  ["#/medjan/races?region=Atlantis", "no region called “Atlantis”"],
  ["#/medjan/races?region=Mesagea&d100=101", "101"],
  ["#/dice?roll=2d0", "face"],
] as const) {
  test(`${address} says what is wrong and saves nothing`, async ({ page }) => {
    await page.goto(address);
    await expect(page.getByRole("alert")).toContainText(message);
    expect(await savedRecords(page)).toEqual({});
  });
}

test("a link that was cut short is damaged", async ({ page }) => {
  await openSampleHero(page, "medjan", "Maren Holt");
  await page.goto((await shareLink(page)).slice(0, -1));
  await expect(page.getByRole("alert")).toContainText("damaged");
});

test("a face that the die lacks, and letters in a number, change nothing", async ({ page }) => {
  await openSampleHero(page, "medjan", "Maren Holt");
  const before = await savedRecords(page);

  await tap(page, "My dice");
  await tap(page, "Strength +3");
  await tap(tray(page), "Roll 3d6+3");
  await enterDice(page, "7 2 2");
  await expect(dialog(page).getByRole("alert")).toContainText("7");
  await page.keyboard.press("Escape");

  await tap(page, /^Change HP/);
  await textbox(page, "Amount").fill("lots");
  await page.keyboard.press("Enter");
  await expect(dialog(page).getByRole("alert")).toContainText("lots");
  await page.keyboard.press("Escape");

  await openTab(page, "Gear");
  await textbox(page, "Gold (GC)").fill("12x");
  await expect(page.getByRole("alert")).toContainText("12x");
  expect(await savedRecords(page)).toEqual(before);
});
