import { dialog, enterDice, expect, expectMeter, heading } from "./support/index.ts";
import { openStep, tap, test, textbox, tray } from "./support/index.ts";

test("a Knight fails, panics, is wounded and rests, and it is all undone", async ({ page }) => {
  await page.goto("#/medaevum/new");
  await textbox(page, "Name").fill("Ada");
  await tap(page, "My dice");
  await openStep(page, "Attributes");
  await tap(page, "Roll attributes");
  for (const dice of ["5 5", "4 6", "3 8", "7 9"]) await enterDice(page, dice);
  await openStep(page, "Saves");
  await tap(page, "Roll saves");
  for (const dice of ["10 10", "3 4", "6 6"]) await enterDice(page, dice);
  await openStep(page, "Health");
  await tap(page, "Roll health");
  await enterDice(page, "6");
  await openStep(page, "Class");
  await tap(page, /^Knight /);
  await openStep(page, "Purse");
  await tap(page, "Roll pence");
  await enterDice(page, "5 8");
  await tap(page, "Finish");
  await expect(heading(page)).toHaveText("Ada");
  await expectMeter(page, "Health", 16, 16);
  await expectMeter(page, "Stress", 2, 20);

  await tap(page, "Combat 51");
  await expect(tray(page)).toContainText("50% chance of success");
  await tap(tray(page), "Roll d100");
  await enterDice(page, "70");
  await tap(page, "Fear 37");
  await tap(tray(page), "Roll d100");
  await enterDice(page, "88");
  await expect(tray(page)).toContainText("Critical failure");
  await expectMeter(page, "Stress", 4);

  await tap(page, "Panic check");
  await expect(tray(page)).toContainText("20% chance of panic");
  await tap(tray(page), "Roll d20");
  await enterDice(page, "3");
  await expect(tray(page)).toContainText("Panic: Cold sweat");
  await expectMeter(page, "Stress", 5);

  await tap(page, "Change Health, 16 of 16");
  await textbox(dialog(page), "Amount").fill("16");
  await tap(dialog(page), "Take damage");
  await tap(dialog(page), "Roll d10");
  await enterDice(page, "2");
  await expect(tray(page)).toContainText("Broken teeth");
  await expect(page.getByRole("img", { name: "Wounds: 1 of 3" })).toBeVisible();

  await tap(page, "Rest save");
  await tap(tray(page), "Roll d100");
  await enterDice(page, "28");
  await expectMeter(page, "Stress", 3);

  for (let step = 0; step < 6; step++) await tap(page, /^Undo/);
  await expectMeter(page, "Health", 16);
  await expectMeter(page, "Stress", 2);
  await expect(page.getByRole("img", { name: "Wounds: 0 of 3" })).toBeVisible();
});

test("pasted wound rows are checked for overlaps, saved, and reset", async ({ page }) => {
  await page.goto("#/medaevum/sample");
  await expect(heading(page)).toHaveText("Party");
  await page.goto("#/tables");
  await page.getByRole("link", { name: /^Wounds/ }).click();
  const houseDefault = await textbox(page, "Name, row 1").inputValue();
  await tap(page, "Paste rows");
  await textbox(page, "Pasted rows").fill("d10;Wound\n1-6;Winded\n5–10;Gashed");
  await expect(page.getByRole("alert")).toContainText("5–6");
  await textbox(page, "Roll, row 2").fill("7-10");
  await tap(page, "Save table");
  await page.reload();
  await expect(textbox(page, "Name, row 2")).toHaveValue("Gashed");
  await tap(page, "Reset");
  await tap(dialog(page), /^Reset/);
  await expect(textbox(page, "Name, row 1")).toHaveValue(houseDefault);
});
