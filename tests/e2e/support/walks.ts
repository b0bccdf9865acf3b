// Walks through the larger screens in Medjan's sample, stopping at each state that looks different.
import { expect, type Page } from "@playwright/test";
import { dialog, heading, openSampleHero, openTab, tap, textbox } from "./actions.ts";

export type Stop = (page: Page, screen: string) => Promise<void>;

const entries = (page: Page) => page.getByRole("list", { name: "Entries" }).getByRole("link");

async function open(page: Page, address: string, title: string | RegExp): Promise<void> {
  await page.goto("#/medjan/sample");
  await expect(page.getByRole("list", { name: "Party" })).toBeVisible();
  await page.goto(address);
  await expect(heading(page)).toHaveText(title);
}

async function stopInDialog(page: Page, stop: Stop, screen: string): Promise<void> {
  await expect(dialog(page)).toBeVisible();
  await stop(page, screen);
  await page.keyboard.press("Escape");
}

async function library(page: Page, stop: Stop): Promise<void> {
  await open(page, "#/library", "Library");
  await tap(page, "Paste rows");
  await textbox(page, "Pasted rows").fill("Name\tWorth\tSecret\nBog-iron ring\t120\tIt whispers.\nFerry token\t1\t");
  await expect(dialog(page)).toContainText("It adds · 2");
  await stop(page, "Pasted rows");
  await tap(page, "Import");
  await tap(page, "Choose…");
  await tap(dialog(page), "Make a link");
  await expect(textbox(page, "Link")).toBeVisible();
  await stopInDialog(page, stop, "A pack");
  await stop(page, "Items");
  await entries(page).filter({ hasText: /^\s*Sword/ }).click();
  await tap(page, "Copy and change");
  await textbox(page, "Name").fill("Emberfang");
  await textbox(page, "Description").fill("Warm to the touch, even in the river.");
  await tap(page, "Add an effect");
  await stop(page, "An item");

  for (const [tab, kind] of [["Spells", "spell"], ["Abilities", "ability"], ["Conditions", "condition"], ["Races", "race"]] as const) {
    await openTab(page, tab);
    await tap(page, `New ${kind}`);
    await textbox(page, "Name").fill("Marsh light");
    await stop(page, tab);
  }

  await openTab(page, "Foes");
  await entries(page).filter({ hasText: "Bog hag" }).click();
  await expect(page.getByRole("article")).toContainText("Drowning gaze");
  await stop(page, "A foe's card");
  await tap(page, "Stronger");
  await expect(textbox(page, "HP")).toBeVisible();
  await stop(page, "A foe's editor");

  await openTab(page, "Tables");
  await stop(page, "Tables");
  await tap(page, "New table");
  await textbox(page, "Result, row 1").fill("Howling");
  await tap(page, "Add foes, an item or a table");
  await tap(dialog(page), "Add, Wolf");
  await tap(dialog(page), "Done");
  await stop(page, "A roll table");
  await tap(page, "Roll");
  await stopInDialog(page, stop, "A rolled row");
}

async function journal(page: Page, stop: Stop): Promise<void> {
  await open(page, "#/journal", "Journal");
  await stop(page, "An empty journal");
  await tap(page, "Add a person");
  await textbox(page, "Name").fill("Old Bartol");
  for (const name of ["Make a merchant", "Add, Dart"]) await tap(page, name);
  await stop(page, "A merchant's stock");
  for (const name of ["Done", "Met, Old Bartol", /^Add or spend coins/]) await tap(page, name);
  await dialog(page).getByRole("textbox").last().fill("103");
  await stop(page, "Coins");
  await tap(dialog(page), "Add to the stash");
  await tap(page, "New session");
  await textbox(page, "Title").fill("Ambush at the ford");
  await stop(page, "A session being written");
  await tap(page, "Done");
  await expect(page.locator(".recap")).toContainText("Old Bartol");
  await stop(page, "A session");
  await tap(page, "End the evening");
  await stopInDialog(page, stop, "End the evening");

  await openSampleHero(page, "medjan", "Maren");
  for (const name of ["Stash", "Old Bartol"]) await tap(page, name);
  await stopInDialog(page, stop, "A shop");
}

async function bench(page: Page, stop: Stop): Promise<void> {
  const questions = {
    "Who beats whom": "game=medjan&classes=Knight,Rogue,Priest&duels=20",
    "What a change does": "ask=change&classes=Knight,Rogue&duels=20",
    "What a party can take": "ask=party&foe=orc-captain&fights=20",
  };
  for (const [screen, question] of Object.entries(questions)) {
    await open(page, `#/bench?${question}`, /bench/i);
    await tap(page, "Run");
    await expect(page.getByRole("table", { name: "Win chances" })).toBeVisible();
    await expect(page.getByRole("progressbar")).toBeHidden({ timeout: 60_000 });
    await stop(page, screen);
  }
}

async function effects(page: Page, stop: Stop): Promise<void> {
  await openSampleHero(page, "medjan", "Gorm");
  for (const name of ["Add a trait or power", "Add an effect"]) await tap(page, name);
  await page.getByRole("combobox", { name: "Kind of effect" }).selectOption({ label: "A power," });
  await page.getByRole("combobox", { name: "What happens", exact: true }).scrollIntoViewIfNeeded();
  await stop(page, "A power's sentence");
  await page.goto("#/fight");
  await tap(page, "Condition");
  await stopInDialog(page, stop, "An effect in the tracker");
}

/** As far as it goes with nobody else there. */
async function table(page: Page, stop: Stop): Promise<void> {
  await open(page, "#/table", /table/i);
  await stop(page, "The table, not live");
  await tap(page, "Connection");
  await expect(textbox(page, "Relays")).toBeVisible();
  await stop(page, "Connection");
  await page.keyboard.press("Escape");
  await tap(page, "Pair without internet");
  await expect(textbox(page, "Pairing link")).toHaveValue(/#\/join\//);
  await stopInDialog(page, stop, "Pairing");
}

export const WALKS = { library, journal, bench, effects, table };
