import { button, dialog, enterDice, expect, expectMeter, expectOffline, heading } from "./support/index.ts";
import { openSampleHero, openStep, openTab, shareLink, tap, test, textbox, tray } from "./support/index.ts";

test("a Common elf goes from the race roller to a shared, offline sheet", async ({ page, site, freshPage }) => {
  await page.goto("#/medjan/races");
  await tap(page, "Palatine Kingdoms");
  await textbox(page, "Enter a d100").fill("61");
  await tap(page, "Show");
  await expect(page.getByRole("status", { name: "Race" })).toHaveText("Elvian, Common elf");
  await tap(page, "Make this character");

  await textbox(page, "Name").fill("Aelis");
  await tap(page, "My dice");
  await openStep(page, "Gender");
  await tap(page, "Female");
  await openStep(page, "Gift");
  await tap(page, "Roll a d6");
  await tap(dialog(page), "5");
  await openStep(page, "Training");
  for (const attribute of ["Strength", "Strength", "Stoutness"]) await tap(page, `Increase ${attribute}`);
  await openStep(page, "Class");
  await tap(page, /^Scout /);
  await openStep(page, "Expertises");
  await tap(page, "Medium melee weapons");
  await tap(page, "Effort");
  await openStep(page, "Wealth");
  await tap(page, "Roll 3d6+12");
  await enterDice(page, "2 3 6");
  await tap(page, "Finish");

  await expect(heading(page)).toHaveText("Aelis");
  await expectMeter(page, "HP", 9, 9);
  await expect(button(page, "Dexterity +4")).toBeVisible();

  await openTab(page, "Gear");
  await tap(page, "Shop");
  await tap(page, /^Medium weapons/);
  await tap(page, "Buy 12 GC, Sword");
  await tap(page, "Close");
  await expect(textbox(page, "Gold (GC)")).toHaveValue("11");
  await tap(page, "One hand, Sword");
  await expect(button(page, "One hand, Sword")).toHaveAttribute("aria-pressed", "false");
  await tap(page, "One hand, Sword");

  await openTab(page, "Play");
  await tap(page, "+5 to hit, Sword");
  // 3d6 shows 7 or more in 196 of 216 throws.
  await expect(tray(page)).toContainText("90.7% chance to hit");
  await tap(tray(page), "Roll 3d6+5");
  for (const face of ["3", "4", "4"]) await tap(dialog(page), face);
  await expect(tray(page)).toContainText("11 + 5 = 16");

  await tap(page, /^Change HP/);
  await textbox(page, "Amount").fill("4");
  await tap(page, "Take damage");
  await expectMeter(page, "HP", 5, 9);

  await openTab(page, "Skills");
  await textbox(page, "XP").fill("500");
  await tap(page, /^Level up/);
  await tap(page, "Become level 2");
  // A Scout gains 6 HP and 6 MP a level.
  await expectMeter(page, "HP", 11, 15);
  await page.reload();
  await expectMeter(page, "HP", 11, 15);
  await expectMeter(page, "MP", 18, 18);

  const friend = await freshPage();
  await friend.goto(await shareLink(page));
  await expect(heading(friend)).toHaveText("Aelis");
  await expectMeter(friend, "HP", 11, 15);
  await expect(button(friend, "Decrease HP")).toHaveCount(0);
  for (const number of ["Dexterity +4", "Defence 14", "+5 to hit, Sword"]) await expect(button(friend, number)).toBeVisible();
  await tap(friend, "Save to this device");
  await tap(friend, "Decrease HP");
  await expectMeter(friend, "HP", 10, 15);

  await expectOffline(page, "ready");
  await site.stop();
  await page.reload();
  await tap(page, "App dice");
  await tap(page, "+5 to hit, Sword");
  await tap(tray(page), "Roll 3d6+5");
  await expect(tray(page).getByRole("listitem").filter({ hasText: "Aelis · Sword" })).toHaveCount(2);
});

test("Roll everything keeps a typed name, and a double tap on Finish makes one hero", async ({ page }) => {
  const name = `Žofia "Ёж" O'Neil & <Co> 🐉`;
  await page.goto("#/medjan/new");
  await textbox(page, "Name").fill(name);
  await tap(page, "Roll everything");
  await page.reload();
  await button(page, "Finish").dblclick();
  await expect(heading(page)).toHaveText(name);
  await page.goto(await shareLink(page));
  await expect(heading(page)).toHaveText(name);
  await page.goto("#/party");
  await expect(page.getByRole("list", { name: "Party" }).getByRole("link")).toHaveText([name]);
});

test("a fallen hero's life checks show on the trauma meter", async ({ page }) => {
  await openSampleHero(page, "medjan", "Maren Holt");
  await tap(page, "My dice");
  await tap(page, /^Change HP/);
  await textbox(page, "Amount").fill("99");
  await tap(page, "Take damage");
  await tap(tray(page), "Roll 3d6");
  await enterDice(page, "2 3 3");
  await expectMeter(page, "Failures", 1, 3);
  await tap(page, "Increase HP");
  await expect(page.getByRole("meter", { name: "Failures" })).toHaveCount(0);
});

test("a hero can be renamed, duplicated, deleted and brought back", async ({ page }) => {
  const manage = async (action: string) => {
    await tap(page, "Manage character");
    await tap(page, action);
  };
  await openSampleHero(page, "medjan", "Gorm");
  await manage("Rename");
  await textbox(page, "Name").fill("Gorm the Tall");
  await page.keyboard.press("Enter");
  await expect(heading(page)).toHaveText("Gorm the Tall");
  await manage("Duplicate");
  await manage("Delete");
  const giants = page.getByRole("list", { name: "Party" }).getByRole("link", { name: "Gorm the Tall" });
  await expect(giants).toHaveCount(1);
  await tap(page, /^Undo/);
  await expect(giants).toHaveCount(2);
});

test("the race roller opens on a bookmarked roll, and rolls a crowd", async ({ page }) => {
  await page.goto("#/medjan/races?region=Mesagea&d100=68");
  await expect(page.getByRole("status", { name: "Race" })).toHaveText("Giant");
  await textbox(page, "Crowd size").fill("100");
  await tap(page, "Roll a crowd");
  await expect(page.getByRole("list", { name: "Crowd" }).getByRole("listitem")).toHaveCount(100);
});
