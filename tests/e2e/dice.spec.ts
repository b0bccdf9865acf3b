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

test("the log shows its latest lines, newest first, and the rest on a tap", async ({ page }) => {
  await page.goto("#/dice");
  const lines = tray(page).locator(".tray-log li > b");
  const newestFirst = (newest: number, count: number) => Array.from({ length: count }, (_, place) => String(newest - place));
  const roll = async (total: number) => {
    await textbox(page, "Dice").fill(`${total}d1`);
    await tap(page, "Roll");
    await expect(lines.first()).toHaveText(String(total));
  };
  for (let total = 1; total <= 14; total++) await roll(total);
  await expect(lines).toHaveText(newestFirst(14, 12));
  await tap(page, "Earlier lines");
  await roll(15);
  await expect(lines).toHaveText(newestFirst(15, 15));
  await tap(page, "Fewer lines");
  await expect(lines).toHaveText(newestFirst(15, 12));
});
