import { button, dialog, enterDice, expect, expectMeter, heading, openSampleHero, openStep } from "./support/index.ts";
import { openTab, shareLink, tap, test, textbox, tray } from "./support/index.ts";

test("a Monk is made with real dice, goes mad, gains a level and is shared", async ({ page, freshPage }) => {
  await page.goto("#/mana-ki/new");
  await textbox(page, "Name").fill("Ren");
  await tap(page, "My dice");
  await openStep(page, "Class");
  await tap(page, /^Monk /);
  await openStep(page, "Level");
  await textbox(page, "Level").fill("3");
  await openStep(page, "Stats");
  await tap(page, "Roll stats");
  for (const faces of ["6 5 2 2", "4 4 4 1", "3 3 4 1", "3 3 4 1", "6 4 4 3", "3 3 4 1"]) await enterDice(page, faces);
  await textbox(page, "Dexterity points").fill("3");
  await openStep(page, "Pools");
  await tap(page, "Roll HP, mana and ki");
  // Faces for HP and mana, and only the total for ki.
  for (const shown of ["5 2 8", "1 4 3", "14"]) await enterDice(page, shown);
  await openStep(page, "Powers");
  await tap(page, "Add style");
  await tap(dialog(page), "Add, Iron fist");
  await tap(page, "Close");
  await tap(page, "Finish");

  await expect(heading(page)).toHaveText("Ren");
  await expectMeter(page, "HP", 23, 23);
  await expectMeter(page, "Mana", 12, 12);
  await expectMeter(page, "Ki", 27, 27);
  await expect(button(page, "Dexterity +5")).toBeVisible();

  // Two casts of tier 1 cost 1.5 ki each.
  for (const face of ["11", "3"]) {
    await tap(page, "Use, Iron fist");
    await tap(tray(page), "Roll d20+7");
    await enterDice(page, face);
  }
  await expectMeter(page, "Ki", 24, 27);

  await tap(page, "Increase Madness");
  await tap(dialog(page), "Let it pass");
  await tap(page, "Increase Madness");
  await expectMeter(page, "Madness", 2, 4);
  await tap(page, "Increase Exhaustion");
  await tap(page, "Increase Exhaustion");
  await tap(page, "Decrease Exhaustion");
  await expectMeter(page, "Exhaustion", 1, 5);
  await expect(button(page, "Speed 25 ft")).toBeVisible();
  await tap(page, "+7 to hit, Unarmed");
  await tap(tray(page), "Roll d20+7");
  await enterDice(page, "18 6");
  await expect(tray(page)).toContainText("6 + 7 = 13");

  await openTab(page, "Level");
  await tap(page, "Go up a level");
  await tap(page, "Become level 4");
  for (const face of ["7", "2", "4"]) await enterDice(page, face);
  await expectMeter(page, "HP", 30, 30);
  // The flat bonus to ki goes from 5 to 10.
  await expectMeter(page, "Ki", 33, 36);

  const friend = await freshPage();
  await friend.goto(await shareLink(page));
  await expect(heading(friend)).toHaveText("Ren");
  const meters = [["HP", 30, 30], ["Mana", 14, 14], ["Ki", 33, 36], ["Madness", 2, 4], ["Exhaustion", 1, 5]] as const;
  for (const [name, now, max] of meters) await expectMeter(friend, name, now, max);
  await expect(button(friend, "Increase Madness")).toHaveCount(0);
  await tap(friend, "Save to this device");
  await tap(friend, "Decrease Madness");
  await expectMeter(friend, "Madness", 1, 4);
});

test("turning on an ally offers the hero's attacks", async ({ page }) => {
  await openSampleHero(page, "mana-ki", "Daichi Reed");
  await tap(page, "Increase Madness");
  await tap(dialog(page), "Attack an ally");
  await tap(tray(page), "Quarterstaff");
  await expect(button(tray(page), /^Roll/)).toBeVisible();
});

test("hits wait for a Time Freeze to end", async ({ page }) => {
  await openSampleHero(page, "mana-ki", "Daichi Reed");
  await tap(page, "Condition");
  await tap(dialog(page), /^Time Freeze/);
  await tap(page, "Close");
  await tap(page, /^Change HP/);
  await textbox(page, "Amount").fill("9");
  await tap(page, "Take damage");
  await expectMeter(page, "HP", 46, 46);
  await tap(page, "Time Freeze 9 damage waits");
  await tap(dialog(page), "End it");
  await expectMeter(page, "HP", 37, 46);
});
