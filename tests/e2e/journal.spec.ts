import { readFile } from "node:fs/promises";
import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { GAMES, button, dialog, expect, heading, list, openSampleHero, tap, test, textbox } from "./support/index.ts";
import { comeToTheDoor, goLive, takeSeat } from "./support/table.js";

async function openJournal(page: Page, game = "medjan"): Promise<void> {
  await page.goto(`#/${game}/sample`);
  await expect(list(page, "Party")).toBeVisible();
  await page.getByRole("navigation").getByRole("link", { name: "Journal" }).click();
  await expect(heading(page)).toHaveText("Journal");
}

async function addPerson(page: Page, name: string, secret: string): Promise<void> {
  await tap(page, "Add a person");
  await textbox(page, "Name").fill(name);
  await textbox(page, "Secret").fill(secret);
}

test("an evening goes from the fight to the players' link", async ({ page, freshPage }) => {
  await openJournal(page);
  await page.goto("#/fight");
  const foes = list(page, "Turn order").getByRole("listitem").filter({ has: page.locator(".initiative.foe") });
  await expect(foes.first()).toBeVisible();
  for (const foe of await foes.all()) {
    await foe.getByRole("button").first().click();
    const menu = button(page.locator(".stage"), /^Manage /);
    if ((await menu.getAttribute("aria-expanded")) === "false") await menu.click();
    await tap(page, "Out of the fight");
  }
  await tap(page, "End fight");
  await expect(button(dialog(page), /^Shortbow/)).toHaveAttribute("aria-pressed", "true");
  await textbox(page, "GC found").fill("100");
  await tap(page, "End the fight");

  await page.goto("#/journal");
  await addPerson(page, "The Margravine", "She sent the orcs.");
  await tap(page, "Done");
  await addPerson(page, "Old Bartol", "He owes the bog hag.");
  await tap(page, "Done");
  await tap(page, "Met, Old Bartol");
  await tap(page, "Give to, Shortbow");
  await tap(page, /^Give to Maren/);

  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await tap(page, "End the evening");
  await tap(dialog(page), "Award XP");
  await textbox(page, "Award XP: Amount").fill("450");
  await tap(dialog(page), "New day");
  await expect(button(page, /^Split the coins/)).toContainText("25 GC each");
  await textbox(page, "Title").fill("Ambush at the ford");
  await tap(page, "End and send to players");
  const link = await textbox(page, "Link").inputValue();

  const player = await freshPage();
  await player.goto(link);
  await tap(player, "Save to this device");
  await expect(list(player, "Party")).toBeVisible();
  await player.getByRole("navigation").getByRole("link", { name: "Journal" }).click();
  await expect(list(player, "Sessions")).toContainText("Ambush at the ford");
  await expect(player.locator(".recap")).toContainText(/The party fought .*Orc.* and won in .*They took 100 GC.*met Old Bartol/);
  await player.locator(".recap").getByRole("link", { name: "Old Bartol" }).click();
  await expect(list(player, "People").getByRole("button", { expanded: true })).toContainText("Old Bartol");
  await expect(button(player, "New session")).toHaveCount(0);
  expect(await player.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/Margravine|bog hag/);
  await player.goto("#/party");
  await list(player, "Party").getByRole("link", { name: "Maren" }).click();
  await tap(player, "Stash");
  await expect(button(player, "To the stash, Shortbow")).toBeVisible();
});

test("a recap is text: it is found, printed and exported, and runs nothing", async ({ page }) => {
  await openJournal(page);
  await tap(page, "New session");
  await textbox(page, "Title").pressSequentially("Wolves");
  const recap = "**Zürnau** <img src=x> ![alt](x.png) [bad](javascript:x) [good](https://example.invalid) [[Maren]]";
  await textbox(page, "Recap").fill(`${recap}\n\n${">".repeat(5000)} deep`);
  await page.reload();
  await expect(page.locator(".recap strong")).toHaveText("Zürnau");
  await expect(page.locator(".recap")).toContainText("<img src=x> alt bad good Maren");
  await expect(page.locator(".recap").getByRole("link")).toHaveText(["good", "Maren"]);
  await expect(page.locator("main img")).toHaveCount(0);

  await page.getByRole("searchbox", { name: "Search the journal" }).fill("zurn");
  await list(page, "Results").getByRole("link", { name: /Wolves/ }).click();
  await expect(page.locator(".recap")).toBeVisible();

  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await expect(page.locator(".papers h2").first()).toHaveText("Wolves");
  await tap(page, "Print or export");
  const [file] = await Promise.all([page.waitForEvent("download"), tap(page, "Export as Markdown")]);
  expect(file.suggestedFilename()).toMatch(/journal .*\.md$/);
  expect(await readFile(await file.path(), "utf8")).toContain("## Wolves");
  await page.keyboard.press("Escape");

  await tap(page, "Edit");
  await textbox(page, "Recap").fill("a".repeat(20_005));
  await expect(page.getByRole("alert")).toContainText("at most 20000");
  await page.reload();
  await expect(page.locator(".recap")).toHaveText("a".repeat(20_000));
});

test("coins are split in one tap in every game", async ({ page }) => {
  for (const game of GAMES) {
    await openJournal(page, game);
    await tap(page, /^Add or spend coins/);
    await dialog(page).getByRole("textbox").last().fill("103");
    await tap(dialog(page), "Add to the stash");
    await tap(page, "Split coins");
    await expect(page.locator(".coins .figure")).toHaveText("3");
  }
});

test("someone from a crowd is kept, opens a shop and sells to a hero with a new emblem", async ({ page }) => {
  await openJournal(page);
  await page.goto("#/medjan/races");
  await tap(page, "Roll a crowd");
  await button(page, /^Keep .*, /).first().click();
  await expect(button(page, "Kept").first()).toBeVisible();
  await page.goto("#/journal");
  await list(page, "People").getByRole("button").click();
  await tap(page, /^Met, /);
  await tap(page, /^Edit /);
  await textbox(page, "Name").fill("Bartol");
  await tap(page, "Make a merchant");
  await tap(page, "Add, Dart");
  await tap(page, "Done");

  await openSampleHero(page, "medjan", "Maren");
  await tap(page, "Stash");
  await tap(page, "Bartol");
  await tap(page, "Buy 10 BC, Dart");
  await expect(button(page, "Sell 5 BC, Dart")).toBeVisible();
  await tap(page, "Done");
  await tap(page, "Manage character");
  await tap(page, "Emblem and tint");
  await tap(page, "Owl");
  await page.goto("#/fight");
  await expect(list(page, "Turn order").locator('use[href="#owl"]')).toBeVisible();
});

test("a player buys from their own phone, and reads a recap as it is shared", async ({ page: gm, relay, freshPage }) => {
  const phone = await freshPage({ viewport: { width: 360, height: 740 } });
  await comeToTheDoor(phone, await goLive(gm, relay, "medjan"), "Sam");
  await takeSeat(gm, phone, /^Maren Holt/);
  await gm.getByRole("navigation").getByRole("link", { name: "Journal" }).click();
  await addPerson(gm, "Bartol", "He owes the bog hag.");
  for (const name of ["Make a merchant", "Add, Dart", "Done", "Met, Bartol", "New session"]) await tap(gm, name);
  await tap(gm, "Players can read the recap");

  for (const name of ["Stash", "Bartol", "Buy 10 BC, Dart"]) await tap(phone, name);
  await expect(button(phone, "Sell 5 BC, Dart")).toBeVisible();
  await phone.keyboard.press("Escape");
  await phone.getByRole("navigation").getByRole("link", { name: "Journal" }).click();
  await expect(phone.locator(".recap")).toHaveText("The party met Bartol.");
  expect((await new AxeBuilder({ page: phone }).analyze()).violations).toEqual([]);
  expect(await phone.evaluate(() => JSON.stringify(localStorage))).not.toContain("bog hag");
});
