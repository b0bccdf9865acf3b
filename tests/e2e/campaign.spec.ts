import type { Page } from "@playwright/test";
import { button, expect, go, heading, list, openTab, tap, test, textbox, useRelay } from "./support/index.ts";
import { comeToTheDoor, tableStatus, takeSeat } from "./support/table.js";

const PHONE = { viewport: { width: 360, height: 740 } };

/** Each game's name, the pool that a blow takes from, and half of 100 coins. */
const CAMPAIGNS = [
  ["Medjan", "HP", "50 GC"],
  ["Arda", "Health", "50 gold"],
  ["Medaevum", "Health", "50 pence"],
  ["Mana & Ki", "HP", "50 gold"],
  ["Roll-Up", "Life", "50 Brik"],
] as const;

/** Runs one command on the same dice every time, so that no fumble or frail hero changes the story. */
async function withSeed(page: Page, seed: number, command: () => Promise<void>): Promise<void> {
  await page.evaluate((seed) => void Object.assign(crypto, { getRandomValues: (bytes: Uint8Array) => bytes.fill(seed) }), seed);
  await command();
  await page.evaluate(() => Reflect.deleteProperty(crypto, "getRandomValues"));
}

async function openSheet(page: Page, name: string): Promise<void> {
  await go(page, "Party");
  await list(page, "Party").getByRole("link", { name }).click();
  await expect(heading(page)).toHaveText(name);
}

for (const [game, pool, share] of CAMPAIGNS) {
  test(`a new GM and two players play a short campaign of ${game}`, async ({ page: gm, relay, freshPage }) => {
    test.slow();
    const [brisa, corvin] = await Promise.all([freshPage(PHONE), freshPage(PHONE)]);

    await test.step("the players make heroes on their phones", async () => {
      await gm.goto("#/");
      for (const name of ["New campaign", game, "Start campaign"]) await tap(gm, name);
      await gm.getByRole("link", { name: "Go live" }).click();
      await useRelay(gm, relay);
      await tap(gm, "Go live");
      await expect(tableStatus(gm)).toHaveText(/^Live/);
      for (const [phone, name, seed] of [[brisa, "Brisa", 1], [corvin, "Corvin", 2]] as const) {
        await comeToTheDoor(phone, await textbox(gm, "Join link").inputValue(), `${name}’s player`);
        await takeSeat(gm, phone, "Make a hero");
        await textbox(phone, "Name").fill(name);
        await withSeed(phone, seed, () => tap(phone, "Roll everything"));
        await tap(phone, "Finish");
        await expect(list(gm, "Seats").getByText(name, { exact: true })).toBeVisible();
      }
    });

    await test.step("the GM writes a weapon, a treasure and a foe", async () => {
      await go(gm, "Library");
      await tap(gm, "New item");
      await textbox(gm, "Name").fill("Brine blade");
      await gm.getByRole("combobox", { name: "Based on" }).selectOption({ index: 3 });
      for (const name of ["Add an effect", "Give to Brisa", "New item"]) await tap(gm, name);
      await expect(textbox(gm, "Name")).toHaveValue("");
      await textbox(gm, "Name").fill("Salt crown");
      await openTab(gm, "Foes");
      await tap(gm, "New foe");
      await textbox(gm, "Name").fill("Salt wight");
      await tap(gm, /^Loot/);
      await textbox(gm, "Coins").fill("100");
      for (const name of ["Add an item or a table", "Add, Salt crown", "Done", "Add to a fight", "To a new fight"]) await tap(gm, name);
    });

    await test.step("a player strikes with it, and the fight ends", async () => {
      const acting = list(gm, "Turn order").locator("[aria-current]");
      await withSeed(gm, 3, () => gm.locator(".next-turn").click());
      await expect(acting.first()).toBeVisible();
      for (let now = await acting.allInnerTexts(); !now.join().includes("Brisa"); now = await acting.allInnerTexts()) {
        await tap(gm, "Next turn");
        await expect.poll(() => acting.allInnerTexts()).not.toEqual(now);
      }
      await go(brisa, "Fight");
      await withSeed(gm, 4, async () => {
        for (const name of [/^Brine blade/, /^Salt wight/, "Roll to hit"]) await tap(brisa, name);
        // Her hands are full, and in Medjan drawing a weapon takes the turn's attack.
        if (game === "Medjan") await tap(gm, "Allow");
        await expect(gm.locator(".tray-log")).toContainText(/Brisa · (Attack · )?Brine blade/);
      });
      await list(gm, "Turn order").getByRole("button", { name: "Salt wight" }).click();
      for (const name of ["Manage Salt wight", "Out of the fight", "End fight", "End the fight"]) await tap(gm, name);
    });

    await test.step("they share the loot, and read the recap", async () => {
      await go(gm, "Journal");
      for (const name of ["End the evening", "More, Salt crown", "To Corvin"]) await tap(gm, name);
      await expect(button(gm, /^Split the coins/)).toContainText(`${share} each`);
      await tap(gm, "End and send to players");
      await expect(textbox(gm, "Link")).toBeVisible();
      await gm.keyboard.press("Escape");
      await go(corvin, "Journal");
      await expect(corvin.locator(".recap")).toContainText(/fought Salt wight.*Salt crown/s);
      await tableStatus(gm).getByRole("link").click();
      await tap(gm, "Close the table");
      for (const phone of [brisa, corvin]) await expect(tableStatus(phone)).toHaveText(/^Not live/);
      await expect(button(corvin, /^Undo: Finish/)).toHaveCount(0);
    });

    await test.step("they change things apart, and meet again", async () => {
      await openSheet(brisa, "Brisa");
      const health = (page: Page) => page.getByRole("meter", { name: pool, exact: true });
      const before = Number(await health(brisa).getAttribute("aria-valuenow"));
      await tap(brisa, `Decrease ${pool}`);
      await openSheet(gm, "Brisa");
      for (let blows = 0; blows < 2; blows++) await tap(gm, `Decrease ${pool}`);
      await openSheet(corvin, "Corvin");
      for (const name of ["Stash", "To the stash, Salt crown", "Close"]) await tap(corvin, name);

      for (const [page, name] of [[gm, "Go live"], [brisa, "Join"], [corvin, "Join"]] as const) {
        await tableStatus(page).getByRole("link").click();
        await tap(page, name);
        await expect(tableStatus(page)).toHaveText(/^Live/);
      }
      for (const page of [gm, brisa]) {
        await openSheet(page, "Brisa");
        await expect(health(page)).toHaveAttribute("aria-valuenow", String(before - 3));
      }
      await go(gm, "Journal");
      await expect(list(gm, "Party stash").getByRole("listitem")).toHaveText([/^Salt crown/]);
    });
  });
}
