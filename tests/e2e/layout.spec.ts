import { GAMES, button, expect, heading, openSampleHero, pressByKeyboard, shareLink, tap, test, textbox, tray } from "./support/index.ts";
import { expectReachable, expectSound } from "./support/soundness.ts";
import { comeToTheDoor, goLive, takeSeat } from "./support/table.js";
import { WALKS } from "./support/walks.ts";

for (const [colorScheme, width, height] of [["light", 1366, 768], ["dark", 360, 740]] as const) {
  test.describe(`${width} px, ${colorScheme}`, () => {
    test.use({ colorScheme, viewport: { width, height }, contextOptions: { reducedMotion: "reduce" } });

    test("the screens outside a campaign are accessible and fit", async ({ page }) => {
      for (const address of ["#/", "#/party", "#/backup", "#/dice?roll=3d6", "#/medjan/races?region=Mesagea&d100=68"]) {
        await page.goto(address);
        await expectSound(page, address);
      }
    });

    test("the screens for sharing are accessible and fit", async ({ page, freshPage }) => {
      await page.goto("#/medjan/sample");
      await tap(page, "Invite");
      await tap(page, "Increase Starting level");
      await expectSound(page, "Invite");
      const invite = await textbox(page, "Link").inputValue();
      await tap(page, "QR code");
      await expectSound(page, "QR code");
      await page.keyboard.press("Escape");
      await openSampleHero(page, "medjan", "Maren");
      await tap(page, "Share");
      await expectSound(page, "Share");
      const hero = await textbox(page, "Link").inputValue();
      await page.keyboard.press("Escape");
      await tap(page, "Decrease HP");

      const friend = await freshPage({ colorScheme, viewport: { width, height }, reducedMotion: "reduce" });
      await friend.goto(invite);
      await expectSound(friend, "An invite");
      await tap(friend, "Only join");
      await friend.goto(hero);
      await expect(heading(friend)).toHaveText("Maren Holt");
      await expectSound(friend, "A shared sheet");
      await tap(friend, "Save to this device");
      await tap(friend, "Decrease HP");
      await tap(friend, "Decrease MP");
      await page.goto(await shareLink(friend));
      await tap(page, "Save to this device");
      await expect(page.getByRole("radiogroup", { name: "HP" })).toBeVisible();
      await expectSound(page, "A merge");
    });

    for (const [name, walk] of Object.entries(WALKS)) {
      test(`the screens for ${name} are accessible and fit`, async ({ page }) => {
        test.slow();
        await walk(page, expectSound);
      });
    }

    test("the screens of a live table are accessible and fit", async ({ page: gm, relay, freshPage }) => {
      const link = await goLive(gm, relay, "medjan");
      const guest = await freshPage({ colorScheme, viewport: { width, height }, reducedMotion: "reduce" });
      await comeToTheDoor(guest, link, "Inês");
      await expectSound(guest, "The door");
      await tap(guest, "Join");
      await expect(button(gm, "Let in")).toBeVisible();
      await expectSound(gm, "The host");
      await expectReachable(gm, "The host");
      await tap(gm, "Let in");
      await expect(button(guest, /^Maren Holt/)).toBeVisible();
      await expectSound(guest, "Choosing a hero");
      await tap(guest, /^Maren Holt/);
      await guest.getByRole("link", { name: "Act now" }).click();
      for (const name of [/^Sword/, /^Orc captain/]) await tap(guest, name);
      await expectSound(guest, "A seat's turn");
      await expectReachable(guest, "A seat's turn");

      const television = await freshPage({ colorScheme, viewport: { width, height }, reducedMotion: "reduce" });
      await comeToTheDoor(television, link, "Wall");
      await takeSeat(gm, television, "Be the television");
      await expect(television.getByRole("list", { name: "Turn order" })).toBeVisible();
      await expectSound(television, "The television");
    });

    for (const game of GAMES) {
      test(`${game}'s screens are accessible and fit`, async ({ page }) => {
        await page.goto(`#/${game}/sample`);
        await expectSound(page, "Party");
        await page.getByRole("list", { name: "Party" }).getByRole("link").first().click();
        await expect(page.getByRole("tab", { name: "Notes" })).toBeVisible();
        for (const tab of await page.getByRole("tab").all()) {
          await tab.click();
          await expectSound(page, await tab.innerText());
        }
        for (const address of ["#/fight", "#/fight/players", "#/campaign", "#/bench", "#/tables", `#/${game}/rules`, `#/${game}/rules?q=a`, `#/${game}/new`]) {
          await page.goto(address);
          await expectSound(page, address);
        }
        await tap(page, "Roll everything");
        await expectSound(page, "A rolled hero");
      });
    }
  });
}

for (const [name, walk] of Object.entries(WALKS)) {
  test(`the keyboard reaches all of the screens for ${name}`, async ({ page }) => {
    test.slow();
    await walk(page, expectReachable);
  });
}

test("an item is written and given by keyboard alone", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto("#/medjan/sample");
  await expect(page.getByRole("list", { name: "Party" })).toBeVisible();
  await page.goto("#/library");
  await expect(heading(page)).toHaveText("Library");
  await pressByKeyboard(button(page, "New item"));
  await expect(textbox(page, "Name")).toBeFocused();
  await page.keyboard.type("Ring");
  await pressByKeyboard(button(page, "Add an effect"));
  await pressByKeyboard(button(page, "Give to Maren Holt"));
  await pressByKeyboard(page.getByRole("link", { name: "All items" }));
  await pressByKeyboard(page.getByRole("link", { name: /^Ring Maren Holt has it/ }));
  await expect(page.getByRole("article")).toContainText("+1 to");
});

test("on a phone every game's first attack is in view, and the tray opens from the top bar", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  for (const game of GAMES) {
    await page.goto(`#/${game}/sample`);
    await page.getByRole("list", { name: "Party" }).getByRole("link").first().click();
    await expect(page.locator(".at-hand .row-buttons .btn").first(), game).toBeInViewport({ ratio: 1 });
  }
  await tap(page.getByRole("banner"), "Dice tray and log");
  await expect(tray(page)).toBeVisible();
});

test("on a tablet no figure runs under a stepper, and the tray covers no pool", async ({ page }) => {
  for (const [game, width, height] of [["mana-ki", 820, 1180], ["arda", 1024, 768]] as const) {
    await page.setViewportSize({ width, height });
    await page.goto(`#/${game}/sample`);
    await page.getByRole("list", { name: "Party" }).getByRole("link").first().click();
    await expect(page.getByRole("tab", { name: "Notes" })).toBeVisible();
    await tap(page, "Dice tray and log");
    for (const plus of await button(page.locator(".pools"), /^Increase/).all()) await plus.click({ trial: true });
    const spilt = await page.locator(".reading").evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).length);
    expect(spilt, game).toBe(0);
  }
});

test("on a tablet nothing in the top bar runs into its neighbour", async ({ page }) => {
  await page.setViewportSize({ width: 820, height: 1180 });
  await page.goto("#/medaevum/sample");
  await button(page, "Decrease Health").first().click();
  await expect(button(page, /^Undo: /)).toBeVisible();
  const spilt = await page.locator(".top, .top > *").evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).length);
  expect(spilt).toBe(0);
});

test("a race's name that wraps stays clear of the next", async ({ page }) => {
  await page.goto("#/medjan/sample");
  await expect(page.getByRole("list", { name: "Party" })).toBeVisible();
  await page.goto("#/tables");
  await tap(page, "Add region");
  await textbox(page, "Name").fill("Fens");
  await page.keyboard.press("Enter");
  await page.getByRole("link", { name: "Fens" }).click();
  await tap(page, "Paste rows");
  await textbox(page, "Pasted rows").fill("1-50\tHuman\n51-100\tToadian");
  await tap(page, "Save table");
  await page.goto("#/medjan/races?region=Fens");
  const race = page.locator(".legend li").first();
  await race.locator(".name").evaluate((name) => (name.textContent = "Grey-eyed goblin of the high crags"));
  expect(await race.evaluate((line) => line.scrollHeight - line.clientHeight)).toBe(0);
});
