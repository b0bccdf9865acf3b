import type { Locator, Page } from "@playwright/test";
import { GAMES, button, dialog, enterDice, expect, expectMeter, tap, test } from "./support/index.ts";

test.use({ contextOptions: { reducedMotion: "reduce" } });

/** Counts every press of the pointer or of Enter from now on, and every amount typed as one more. */
async function counter(page: Page): Promise<() => Promise<number>> {
  const taps = await page.evaluateHandle(() => {
    const seen = { count: 0 };
    const typedIn = new WeakSet<EventTarget>();
    addEventListener("pointerdown", () => seen.count++, true);
    addEventListener("keydown", (event) => (seen.count += Number(event.key === "Enter")), true);
    addEventListener("input", ({ target }) => {
      if (target && !typedIn.has(target)) seen.count++;
      if (target) typedIn.add(target);
    }, true);
    return seen;
  });
  return () => taps.evaluate((seen) => seen.count);
}

const card = (page: Page, place: number): Locator => page.getByRole("list", { name: "Party" }).getByRole("listitem").nth(place);

/** Opens an offer and confirms it. An amount goes to the field that the offer puts the caret in. */
async function act(page: Page, open: Locator, amount?: string): Promise<void> {
  await open.click();
  if (amount) {
    await expect(dialog(page).getByRole("textbox").first()).toBeFocused();
    await page.keyboard.type(amount);
  }
  await dialog(page).locator(".confirm .go").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

/** The sample's fight, with three more of the first built-in foe, on their turn. */
async function meetThreeFoes(page: Page, game: string): Promise<Locator> {
  await page.goto(`#/${game}/sample`);
  await page.getByRole("link", { name: "Fight", exact: true }).click();
  await tap(page, "Add");
  await tap(dialog(page), "Add foes");
  await dialog(page).getByRole("textbox", { name: "How many" }).fill("3");
  await button(dialog(page), /^Add ×3/).first().click();
  await tap(dialog(page), "Done");
  const order = page.getByRole("list", { name: "Turn order" });
  const third = button(order, /^(Giant rat|Starved dog|Goblin|Scrap hound) 3$/);
  while ((await order.locator("[aria-current]").filter({ has: page.getByText(await third.innerText()) }).count()) === 0) {
    await tap(page, "Next turn");
    await page.keyboard.press("Escape");
  }
  await third.click();
  return button(page, /^All 3: /).first();
}

for (const game of GAMES) {
  test(`three like foes take their turn in five taps or fewer in ${game}, as one step for Undo`, async ({ page }) => {
    const together = await meetThreeFoes(page, game);
    const order = page.getByRole("list", { name: "Turn order" });
    const [before, taps] = [await order.innerText(), await counter(page)];
    await together.click();
    await page.locator(".target").first().click();
    // Arda's rats have two actions each.
    if (game === "arda") await tap(page.getByRole("group", { name: "Attacks each" }), "2");
    await tap(page, "Roll to hit");
    await tap(page, "Apply");
    expect(await taps()).toBe(game === "arda" ? 5 : 4);
    await expect(together).toBeHidden();
    await page.keyboard.press("Escape");
    await tap(page, /^Undo.* and 2 more: .* ×\d/);
    await expect(together).toBeVisible();
    expect(await order.innerText()).toBe(before);
  });
}

test("a group rolls real dice one attacker at a time, and each blow can be overruled", async ({ page }) => {
  const together = await meetThreeFoes(page, "medaevum");
  await tap(page, "My dice");
  await together.click();
  await page.locator(".target").first().click();
  await tap(page, "Roll to hit");
  for (const dog of ["3", "1", "2"]) {
    await expect(page.getByRole("dialog", { name: /: roll / })).toContainText(`Starved dog ${dog}`);
    await enterDice(page, "80");
  }
  await tap(page.getByRole("group", { name: /^Starved dog 1 · / }), "Hit");
  await enterDice(page, "6");
  await expect(page.getByRole("textbox", { name: /^Starved dog \d · Damage/ })).toHaveValue("6");
});

const EVENINGS: Record<string, [string, string?][]> = {
  medjan: [["Award XP", "300"], ["Money", "25"], ["Condition"], ["New day"]],
  arda: [["Award experience", "300"], ["Money", "25"], ["Condition"], ["Sleep"]],
  medaevum: [["Money", "25"], ["Damage or heal", "1"], ["Condition"], ["Long break"]],
  "mana-ki": [["Damage or heal", "1"], ["Exhaustion"], ["Condition"], ["Rest"]],
  "roll-up": [["Training and Brik", "300"], ["Condition", "Soaked"], ["Rest"]],
};

for (const [game, handouts] of Object.entries(EVENINGS)) {
  test(`an evening's results reach four heroes in ten taps or fewer in ${game}`, async ({ page }) => {
    await page.goto(`#/${game}/sample`);
    await expect(card(page, 3)).toBeVisible();
    const taps = await counter(page);
    for (const [label, amount] of handouts) {
      await act(page, button(page.locator(".together"), label), amount);
      await expect(button(page, /^Undo.*, for 4 heroes/)).toBeVisible();
    }
    expect(await taps()).toBeLessThanOrEqual(10);
  });
}

test("a card takes damage, healing and money where it stands", async ({ page }) => {
  await page.goto("#/arda/sample");
  const tamsin = card(page, 1);
  await act(page, button(tamsin, /^Damage, /), "9");
  await expectMeter(tamsin, "Health", 101, 110);
  await act(page, button(tamsin, /^Heal, /), "4");
  await expectMeter(tamsin, "Health", 105);
  const purse = button(tamsin, / gold, Tamsin/);
  const held = Number((await purse.innerText()).replace(/\D/g, ""));
  await act(page, purse, "25");
  await expect(purse).toHaveText(`${(held - 25).toLocaleString("en")} gold`);
  await expect(page).toHaveURL(/#\/party$/);
});
