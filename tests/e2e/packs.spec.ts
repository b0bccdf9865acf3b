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

  await openLibrary(freshPage, "arda");
  await choosePack(freshPage, pack);
  await expect(dialog(freshPage).getByRole("alert")).toContainText("This pack is for Medjan");
  await tap(dialog(freshPage), "Close");

  await openLibrary(freshPage, "medjan");
  for (const told of ["It adds · 2", "It would change nothing."]) {
    await choosePack(freshPage, pack);
    await expect(dialog(freshPage)).toContainText(told);
    await tap(freshPage, "Import");
    await expect(named(freshPage, "Emberfang")).toHaveCount(1);
  }
  await tap(freshPage, /^Undo/);
  await expect(named(freshPage, "Emberfang")).toHaveCount(0);
});

test("chosen entries go by link, with their secrets, to a device that has no campaign", async ({ page, freshPage }) => {
  await pasteTwoItems(page);
  await tap(page, "Choose…");
  await tap(dialog(page), "=Ferry token");
  await tap(dialog(page), /^Include secrets/);
  await tap(dialog(page), "Make a link");
  await freshPage.goto(await textbox(page, "Link").inputValue());
  await tap(freshPage, "Start a campaign of Medjan");
  await tap(freshPage, "Import");
  await named(freshPage, "Emberfang").click();
  await expect(textbox(freshPage, "Secret")).toHaveValue("It whispers.");
  await expect(named(freshPage, "Ferry token")).toHaveCount(0);
});
