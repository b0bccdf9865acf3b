import { dialog, enterDice, expect, expectMeter, heading, openSampleHero } from "./support/index.ts";
import { openStep, shareLink, tap, test, textbox, tray } from "./support/index.ts";

test("a chaos caster goes insane, miscasts, recovers, and is shared", async ({ page, browser }) => {
  await page.goto("#/arda/new");
  await textbox(page, "Name").fill("Vex");
  await openStep(page, "Scores");
  await tap(page, "Decrease Strength");
  await tap(page, "Increase Charisma");
  await openStep(page, "Feats");
  await tap(page, /^Kao /);
  await tap(page, "Finish");
  await expect(heading(page)).toHaveText("Vex");
  await expectMeter(page, "Health", 103, 103);
  await expectMeter(page, "Energy", 130, 130);
  await expectMeter(page, "Trauma", 0, 15);
  await tap(page, "My dice");

  // The faces are the chaos d3, the trauma test, the trauma gained, and whatever follows.
  const cast = async (risk: string, ...faces: string[]) => {
    await tap(page, /^Cast 5 energy/);
    await expect(tray(page)).toContainText(risk);
    await tap(tray(page), "Cast");
    for (const face of faces) await enterDice(page, face);
  };
  await cast("has a 0% chance of insanity", "1", "2", "4", "3 5");
  await expect(tray(page)).toContainText("8 damage");
  await expectMeter(page, "Trauma", 8);
  await cast("12.5% chance of insanity", "3", "1", "4");
  await expect(dialog(page)).toContainText("Vex goes insane");
  await page.keyboard.press("Escape");
  await expectMeter(page, "Trauma", 16);

  // A miscast of 1 turns 2d6 on the caster, whose Will check fails.
  await cast("chance to go astray", "1", "2", "1", "1", "6 5", "2");
  await expect(tray(page)).toContainText("Hits Vex");
  await expectMeter(page, "Trauma", 18);
  await expectMeter(page, "Health", 92);
  await expectMeter(page, "Energy", 115);

  for (const [face, trauma] of [["2", 18], ["3", 0]] as const) {
    await tap(page, /^Sanity check/);
    await tap(tray(page), "Roll");
    await enterDice(page, face);
    await expectMeter(page, "Trauma", trauma);
  }
  await cast("has a 0% chance of insanity", "3", "1", "2");

  const link = await shareLink(page);
  const elsewhere = await browser.newContext();
  const visitor = await elsewhere.newPage();
  await visitor.goto(link);
  await expect(heading(visitor)).toHaveText("Vex");
  await expectMeter(visitor, "Health", 92, 103);
  await expectMeter(visitor, "Energy", 110, 130);
  await expectMeter(visitor, "Trauma", 4, 15);
  await tap(visitor, "Save to this device");
  await tap(visitor, "Increase Trauma");
  await expectMeter(visitor, "Trauma", 5);
  await elsewhere.close();
});

test("a favourite is one tap and one undo, and the party sleeps it off", async ({ page }) => {
  await openSampleHero(page, "arda", "Sefa Orrin");
  await expect(page.getByRole("tabpanel")).toContainText("The next cast has a 25% chance of insanity.");
  await tap(page, "Cast, Firebolt");
  await expectMeter(page, "Energy", 100);
  await page.keyboard.press("Escape");
  await tap(page, /^Undo/);
  await expectMeter(page, "Energy", 105);
  await expectMeter(page, "Trauma", 12);

  await page.goto("#/party");
  await tap(page, "Sleep");
  await tap(dialog(page), "Let it pass");
  await page.getByRole("list", { name: "Party" }).getByRole("link", { name: "Sefa Orrin" }).click();
  await expectMeter(page, "Trauma", 4);
  await expectMeter(page, "Energy", 140, 140);
});
