import type { Locator, Page } from "@playwright/test";
import { GAMES, button, dialog, enterDice, expect, expectMeter, heading, tap, test, textbox, tray } from "./support/index.ts";

const order = (page: Page): Locator => page.getByRole("list", { name: "Turn order" });
const acting = (page: Page): Locator => order(page).locator("[aria-current]");
const line = (page: Page, name: string): Locator => order(page).getByRole("listitem").filter({ has: button(page, name) });

async function openSampleFight(page: Page, game: string): Promise<void> {
  await page.goto(`#/${game}/sample`);
  await page.getByRole("link", { name: "Fight", exact: true }).click();
  await expect(order(page)).toBeVisible();
}

/** Answers one question of the dice pad, with faces that vary but are the same on every run. */
async function throwRealDice(pad: Locator, turn: number): Promise<void> {
  const keys = pad.getByRole("group", { name: "Face", exact: true }).getByRole("button");
  const count = await keys.count();
  const scatter = Math.floor(Math.abs(Math.sin(turn * 12.9898)) * 1e6);
  if (count > 0) return keys.nth(scatter % count).click();
  await pad.getByRole("textbox").fill(String(1 + (scatter % 70)));
  await pad.getByRole("textbox").press("Enter");
}

/** Takes whichever step the screen asks for. The party attacks, and so do the foes in the first round played. */
async function playToTheEnd(page: Page): Promise<{ blows: number; thrown: number }> {
  const round = page.getByRole("status", { name: "Round" });
  const firstRound = await round.innerText();
  const pad = page.getByRole("dialog", { name: /: roll / });
  const tally = { blows: 0, thrown: 0 };
  let attacksThisTurn = 0;
  for (;;) {
    const prompt = page.locator(":is(dialog[open], .tray) .confirm .go");
    if (await pad.isVisible()) await throwRealDice(pad, ++tally.thrown);
    else if (await button(page, "Do it anyway").isVisible()) await tap(page, "Do it anyway");
    else if (await prompt.isVisible()) await prompt.click();
    else if (await button(page, "Apply").isVisible()) await tap(page, "Apply").then(() => tally.blows++);
    else if (await button(page, "End fight").isVisible()) return tally;
    else {
      const ready = acting(page).filter({ has: page.locator("[aria-pressed=true]") });
      const isHero = (await ready.locator(".initiative:not(.foe)").count()) > 0;
      const move = page.locator(".move[aria-pressed]").first();
      const mayAttack = attacksThisTurn < (await acting(page).count()) && (await move.isVisible());
      if (mayAttack && (isHero || (await round.innerText()) === firstRound)) {
        attacksThisTurn++;
        await move.click();
        await page.locator(".target").first().click();
        await page.locator(".stage .confirm .go").click();
      } else {
        attacksThisTurn = 0;
        await tap(page, "Next turn");
      }
    }
  }
}

test.use({ contextOptions: { reducedMotion: "reduce" } });

for (const [place, game] of GAMES.entries()) {
  // The rules crate plays every game both ways.
  const dice = place % 2 === 0 ? "App dice" : "My dice";
  test(`${game}'s sample fight plays to its end with ${dice}`, async ({ page }) => {
    test.setTimeout(400_000);
    await openSampleFight(page, game);
    await tap(page, dice);
    const { blows, thrown } = await playToTheEnd(page);
    expect(blows).toBeGreaterThan(0);
    expect(thrown > 0).toBe(dice === "My dice");
    await tap(page, "End fight");
    await tap(page, "End the fight");
    await expect(heading(page)).toHaveText("No fight yet");
  });

  test(`an attack in ${game} takes four taps, and is one step for Undo`, async ({ page }) => {
    await openSampleFight(page, game);
    const before = await order(page).innerText();
    await page.evaluate(() => addEventListener("click", () => document.body.append(document.createElement("wbr"))));
    await page.locator(".move").first().click();
    await page.locator(".target").first().click();
    await expect(page.locator(".stage .odds")).toContainText(/%.*average/);
    await page.locator(".stage .confirm .go").click();
    await tap(page, "Apply");
    await expect(tray(page).getByRole("listitem").first()).toBeVisible();
    await expect(page.locator("wbr")).toHaveCount(4);
    await page.keyboard.press("Escape");
    await tap(page, /^Undo/);
    await expect(order(page)).toHaveText(before, { useInnerText: true });
    await expect(button(page, "Undo")).toBeDisabled();
  });
}

test("the GM overrules a blow, and it lands on the hero's own sheet", async ({ page }) => {
  await openSampleFight(page, "medjan");
  await page.keyboard.press("n");
  await expect(acting(page)).toContainText("Orc captain");
  await tap(page, /^Greataxe/);
  await tap(page, /^Maren Holt \d/);
  await tap(page, "Roll to hit");
  await tap(page, "Hit");
  await textbox(page, "Damage to Maren Holt").fill("11");
  await expectMeter(line(page, "Maren Holt"), "HP", 41);
  await tap(page, "Apply");
  await page.reload();
  await expect(acting(page)).toContainText("Orc captain");
  await tap(page, "Maren Holt");
  await page.getByRole("link", { name: "Sheet of Maren Holt" }).click();
  await expectMeter(page, "HP", 30, 62);
});

test("the focus goes back to whoever acts when the turn moves on", async ({ page }) => {
  await openSampleFight(page, "medjan");
  await tap(page, "Gorm");
  await expect(page.getByRole("link", { name: "Sheet of Gorm" })).toBeVisible();
  await tap(page, "Next turn");
  await expect(page.getByRole("link", { name: "Sheet of Orc captain" })).toBeVisible();
});

test("the next attacker starts with a single target", async ({ page }) => {
  await openSampleFight(page, "medjan");
  await tap(page, /^Sword/);
  await tap(page, "Several targets");
  await tap(page, "Next turn");
  await tap(page, /^Greataxe/);
  await expect(button(page, "Several targets")).toHaveAttribute("aria-pressed", "false");
});

test("a player-run hero's called-out total is taken with its bonus", async ({ page }) => {
  await openSampleFight(page, "arda");
  for (const name of ["Manage Gareth Marrow", "Player-run", /^Greatsword/, /^Glass hound 2 \d/, "Roll to hit"]) await tap(page, name);
  await expect(textbox(page, "Their total, with +14")).toBeVisible();
  await enterDice(page, "27");
  await expect(textbox(page, "Their total, with +12")).toHaveValue("");
  await enterDice(page, "15");
  await expect(textbox(page, "Damage to Glass hound 2")).toHaveValue("15");
});

test("a fight of four against eight is set up, started and run by keyboard", async ({ page }) => {
  await openSampleFight(page, "medjan");
  await tap(page, "Manage fight");
  await tap(page, "Prepare another fight");
  await tap(page, "Add foes");
  await textbox(page, "How many").fill("5");
  await tap(page, /^Add.*, Wolf$/);
  await textbox(page, "How many").fill("3");
  await tap(page, /^Add.*, Bandit$/);
  await tap(page, "Done");
  await tap(page, "Roll initiative");
  await expect(page.getByRole("alert")).toContainText("two fights at once");
  await tap(page, "Do it anyway");
  await expect(order(page).getByRole("listitem")).toHaveCount(12);
  await expect(page.getByRole("status", { name: "Round" })).toHaveText("Round 1");

  await tap(page, "Wolf 3");
  for (const [key, amount, left] of [["d", "7", 5], ["h", "2", 7]] as const) {
    await page.keyboard.press(key);
    await expect(textbox(page, "Amount")).toBeFocused();
    await page.keyboard.type(`${amount}\n`);
    await expectMeter(line(page, "Wolf 3"), "HP", left, 12);
  }
  await page.keyboard.press("u");
  await expectMeter(line(page, "Wolf 3"), "HP", 5);
  await page.keyboard.press("?");
  await expect(dialog(page)).toContainText("Next turn");
});

test("the players see the order live, but no foe's numbers and no hidden foe", async ({ page, context }) => {
  await openSampleFight(page, "medjan");
  await tap(page, "Manage fight");
  const opening = context.waitForEvent("page");
  await page.getByRole("link", { name: "Player view" }).click();
  const television = await opening;
  await page.keyboard.press("Escape");
  await expect(acting(television)).toContainText("Maren Holt");
  await tap(page, "Next turn");
  await expect(acting(television)).toContainText("Orc captain");
  await expect(acting(television)).not.toContainText(/\d/);
  await tap(page, "Orc archer");
  await tap(page, "Manage Orc archer");
  await tap(page, /^Hid/);
  await expect(order(television)).not.toContainText("Orc archer");

  await tap(page, "Manage fight");
  await tap(page, "Hand to players");
  await page.reload();
  await expect(order(page)).toContainText("Orc captain");
  await expect(page.locator("body")).not.toContainText("Orc archer");
  await page.getByRole("link", { name: "Party" }).click();
  await page.getByRole("link", { name: "Gorm" }).click();
  await page.getByRole("group", { name: "Switch hero" }).getByRole("link", { name: "Ilvane" }).click();
  await expect(heading(page)).toHaveText("Ilvane");
  await expect(page.locator("body")).not.toContainText("Orc");
  await tap(page, "Back to the GM");
  await expect(tray(page)).toContainText("Log");
});

test("once the players have the device, no address or Back opens what is the GM's", async ({ page }) => {
  await openSampleFight(page, "medjan");
  await tap(page, "Orc archer");
  await page.getByRole("link", { name: "Sheet of Orc archer" }).click();
  await expect(heading(page)).toHaveText("Orc archer");
  const foe = page.url();
  await page.getByRole("link", { name: "Fight", exact: true }).click();
  await tap(page, "Manage fight");
  await tap(page, "Hand to players");
  await page.goBack();
  await expect(page.getByRole("alert")).toContainText("the GM’s");
  for (const address of [foe, "#/backup", "#/campaign", "#/tables", "#/", "#/arda/sample", "#/arda/new"]) {
    await page.goto(address);
    await expect(page, address).toHaveURL(/#\/fight$/);
  }
  await page.evaluate(() => history.replaceState(null, "", "#/backup"));
  await page.reload();
  await expect(heading(page)).toHaveText("Ambush at the ford");
});

test("the players' view follows a switch between two fights", async ({ page, context }) => {
  await openSampleFight(page, "medjan");
  const television = await context.newPage();
  await television.goto("#/fight/players");
  for (const name of ["Manage fight", "Prepare another fight", "Add foes", /^Add.*, Troll$/, "Done"]) await tap(page, name);
  await expect(order(television)).toContainText("Orc captain");
  for (const name of ["Roll initiative", "Do it anyway"]) await tap(page, name);
  await expect(order(television)).toContainText("Troll");
  for (const name of ["Manage fight", /^Ambush/]) await tap(page, name);
  await expect(order(television)).toContainText("Orc captain");
});

test("a rolled attack waits at Apply through Next turn, a tap in the order, a dialog and a reload", async ({ page }) => {
  await openSampleFight(page, "medjan");
  await page.keyboard.press("n");
  for (const name of [/^Greataxe/, /^Maren Holt \d/, "Roll to hit", "Hit"]) await tap(page, name);
  await textbox(page, "Damage to Maren Holt").fill("11");
  const rolled = await page.locator(".review .throw").innerText();
  await tap(page, "Next turn");
  await expect(page.getByRole("alert")).toContainText("Apply or cancel");
  await expect(acting(page)).toContainText("Orc captain");
  for (const name of ["Gorm", /^Change HP/, "Close"]) await tap(page, name);
  await expect(button(page, "Apply")).toBeVisible();
  await page.reload();
  await expect(page.locator(".review .throw")).toHaveText(rolled, { useInnerText: true });
  await tap(page, "Apply");
  await page.reload();
  await expectMeter(line(page, "Maren Holt"), "HP", 30);
  await expect(button(page, "Apply")).toHaveCount(0);
});

test("the forecast gives a chance and saves nothing", async ({ page }) => {
  await openSampleFight(page, "medaevum");
  await tap(page, "Forecast");
  await expect(page.getByRole("status", { name: "Win chance" })).toHaveText(/\d%$/);
  await expect(page.getByText(/^\d{3,} of 10,?000 fights played.*A fight took \d+ moves/)).toBeVisible({ timeout: 60_000 });
  await tap(page, "Stop");
  await expect(button(page, "Forecast")).toBeVisible();
  await expect(button(page, "Undo")).toBeDisabled();
});

test("at 360 px, Next turn is wholly visible without scrolling", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await openSampleFight(page, "medjan");
  await expect(button(page, "Next turn")).toBeInViewport({ ratio: 1 });
});

test("the screen is kept awake during a fight, and only then", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.wakeLock.request = async () => {
      document.body.dataset.lock = "held";
      return { release: async () => void delete document.body.dataset.lock } as WakeLockSentinel;
    };
  });
  await openSampleFight(page, "medjan");
  await expect(page.locator("body")).toHaveAttribute("data-lock", "held");
  await page.getByRole("link", { name: "Party" }).click();
  await expect(page.locator("body")).not.toHaveAttribute("data-lock");
});

test("a hero is made and sent into a fight by keyboard alone", async ({ page }) => {
  const press = async (target: Locator) => {
    await expect(target).toBeVisible();
    for (let tabs = 0; !(await target.evaluate((element) => element.matches(":focus"))); tabs++) {
      expect(tabs, "presses of Tab").toBeLessThan(150);
      await page.keyboard.press("Tab");
    }
    await page.keyboard.press("Enter");
  };
  await page.goto("#/");
  await press(page.getByRole("link", { name: "New character of Medjan" }));
  for (const name of ["Roll everything", "Finish"]) await press(button(page, name));
  await press(page.getByRole("link", { name: "Fight", exact: true }));
  for (const name of ["New fight", "Add foes", /^Add.*, Troll$/, "Done", "Roll initiative"]) await press(button(page, name));
  for (const step of [".move[aria-pressed]", ".target", ".stage .confirm .go"]) await press(page.locator(step).first());
  await press(button(page, "Apply"));
  await expect(button(page, "Attack action: 0 of 1 left")).toBeVisible();
});

test("a life check that is due as the last fight ends can still be rolled", async ({ page }) => {
  await openSampleFight(page, "medjan");
  await order(page).getByRole("listitem").filter({ has: page.locator(".initiative:not(.foe)") }).first().getByRole("button").first().click();
  await page.keyboard.press("d");
  await dialog(page).getByLabel("Amount", { exact: true }).fill("999");
  await tap(page, "Take damage");
  await tap(page, "Cancel the roll");
  await tap(page, "Manage fight");
  await tap(page, "End fight");
  await tap(page, "End the fight");
  await expect(heading(page)).toHaveText("No fight yet");
  await expect(tray(page).getByRole("heading", { name: "Life check" })).toBeVisible();
  await tray(page).locator(".confirm .go").click();
  await expect(tray(page).locator(".landed")).toContainText(/passed, \d failed/);
});
