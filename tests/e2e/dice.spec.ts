import { button, expect, tap, test, textbox, tray } from "./support/index.ts";

test("the dice page gives exact odds", async ({ page }) => {
  await page.goto("#/dice?roll=3d6&at-least=8");
  const figure = (name: string) => page.getByRole("status", { name }).locator("data");
  await expect(figure("Mean")).toHaveAttribute("value", "10.5");
  expect(Number(await figure("Chance").getAttribute("value"))).toBeCloseTo(181 / 216, 12);
  await textbox(page, "Dice").fill("5d1+2");
  await tap(page, "Roll");
  await expect(tray(page).getByRole("listitem")).toContainText("7");
});

test("a second expression is compared with the first", async ({ page }) => {
  await page.goto("#/dice?roll=d6");
  await textbox(page, "Compare with").fill("d6");
  // 15 of the 36 pairs.
  await expect(page.getByText(/higher 41.7% of the time/)).toBeVisible();
  await textbox(page, "Compare with").fill("d6+");
  await expect(page.getByRole("alert")).toBeVisible();
  await expect(page.getByRole("status", { name: "Maximum" })).toHaveText("6");
});

test("a favourite is kept under its comment", async ({ page }) => {
  await page.goto("#/dice");
  await textbox(page, "Dice").fill("8d6 # Fireball");
  await tap(page, "Keep");
  await page.goto("#/dice");
  await page.reload();
  await tap(page, "Fireball 8d6");
  await expect(page.getByRole("status", { name: "Maximum" })).toHaveText("48");
  await tap(page, "Forget");
  await expect(button(page, "Fireball 8d6")).toHaveCount(0);
});

test("dice too heavy for exact odds say so, and still roll", async ({ page }) => {
  await page.goto("#/dice?roll=1000d1000");
  await expect(page.getByRole("main")).toContainText(/too (long|heavy|many)/i);
  await tap(page, "Roll");
  await expect(tray(page).getByRole("listitem")).toContainText("1000d1000");
});
