import { readFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { dialog, expect, heading, tap, test, textbox } from "./support/index.ts";

const named = (page: Page, name: string): Locator => page.getByRole("list", { name: "Entries" }).getByRole("link", { name });

async function openLibrary(page: Page, game: string): Promise<void> {
  await page.goto(`#/${game}/sample`);
  await expect(page.getByRole("list", { name: "Party" })).toBeVisible();
  await page.goto("#/library");
  await expect(heading(page)).toHaveText("Library");
}

async function downloaded(page: Page, button: string): Promise<string> {
  const download = page.waitForEvent("download");
  await tap(page, button);
  return readFile(await (await download).path(), "utf8");
}

async function choosePack(page: Page, text: string): Promise<void> {
  await page.getByLabel("Import pack").setInputFiles({ name: "pack.json", mimeType: "application/json", buffer: Buffer.from(text) });
}

async function pasteTwoItems(page: Page): Promise<void> {
  await openLibrary(page, "medjan");
  await tap(page, "Paste rows");
  await textbox(page, "Pasted rows").fill("Name\tWorth\tSecret\nEmberfang\t120\tIt whispers.\n=Ferry token\t1\t");
  await expect(dialog(page)).toContainText("It adds · 2");
  await tap(page, "Import");
  await expect(named(page, "Emberfang")).toHaveCount(1);
}

test("pasted rows leave as CSV and as a pack, which only its own game takes, and only once", async ({ page, freshPage }) => {
  await pasteTwoItems(page);
  const [csv, pack] = [await downloaded(page, "Export CSV"), await downloaded(page, "Export pack")];
  expect(csv).toContain(`"'=Ferry token"`);
  expect(csv + pack).not.toContain("whispers");

  const friend = await freshPage();
  await openLibrary(friend, "arda");
  await choosePack(friend, pack);
  await expect(dialog(friend).getByRole("alert")).toContainText("This pack is for Medjan");
  await tap(dialog(friend), "Close");

  await openLibrary(friend, "medjan");
  for (const told of ["It adds · 2", "It would change nothing."]) {
    await choosePack(friend, pack);
    await expect(dialog(friend)).toContainText(told);
    await tap(friend, "Import");
    await expect(named(friend, "Emberfang")).toHaveCount(1);
  }
  await tap(friend, /^Undo/);
  await expect(named(friend, "Emberfang")).toHaveCount(0);
});

test("chosen entries go by link, with their secrets, to a device that has no campaign", async ({ page, freshPage }) => {
  await pasteTwoItems(page);
  await tap(page, "Choose…");
  await tap(dialog(page), "=Ferry token");
  await tap(dialog(page), /^Include secrets/);
  await tap(dialog(page), "Make a link");
  const friend = await freshPage();
  await friend.goto(await textbox(page, "Link").inputValue());
  await tap(friend, "Start a campaign of Medjan");
  await tap(friend, "Import");
  await named(friend, "Emberfang").click();
  await expect(textbox(friend, "Secret")).toHaveValue("It whispers.");
  await expect(named(friend, "Ferry token")).toHaveCount(0);
});
