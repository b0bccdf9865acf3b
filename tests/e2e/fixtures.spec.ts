import { readdirSync, readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { button, chooseBackup, expect, heading, savedRecords, tap, test } from "./support/index.ts";

const ROOT = new URL("../fixtures/", import.meta.url);
const NAME = `Žofia "Ёж" O'Neil & <Co> 🐉`;

/** One game's files in one format. tests/formats/fixtures.rs checks every line of them natively. */
function fixture(folder: string) {
  const read = (file: string) => readFileSync(new URL(`${folder}/${file}`, ROOT), "utf8");
  const storage: Record<string, string> = JSON.parse(read("storage.json"));
  const lines = read("expected.tsv").split("\n").map((line) => line.split("\t"));
  const records = (kind: string) =>
    Object.entries(storage)
      .filter(([key]) => key.startsWith(`tableside:${kind}:`))
      .map(([key, text]) => ({ id: key.slice(key.lastIndexOf(":") + 1), ...JSON.parse(text).record }));
  const number = (id: string, name: string) => lines.find((line) => line[0] === id && line[1] === `#${name}`)?.[2] ?? "none";
  const heroes = records("character").filter((hero) => !hero.draft);
  return { read, storage, number, heroes, fight: records("fight").find((fight) => fight.round > 0) };
}

type Fixture = ReturnType<typeof fixture>;

const health = (page: Page): Locator => page.getByRole("meter").first();

async function expectHealth(page: Page, saved: Fixture, id: string): Promise<void> {
  await expect(health(page)).toHaveAttribute("aria-valuenow", saved.number(id, "pool 0"));
  await expect(health(page)).toHaveAttribute("aria-valuemax", saved.number(id, "pool 0 maximum"));
}

async function expectSameTable(page: Page, saved: Fixture): Promise<void> {
  expect(saved.heroes).toHaveLength(4);
  for (const hero of saved.heroes) {
    await page.goto(`#/character/${hero.id}`);
    await expect(heading(page)).toHaveText(hero.name);
    await expectHealth(page, saved, hero.id);
  }
  await page.goto("#/fight");
  await expect(page.getByRole("status", { name: "Round" })).toContainText(saved.number(saved.fight.id, "round"));
  for (const foe of saved.fight.foes) {
    await expect(page.getByRole("list", { name: "Turn order" })).toContainText(foe.character.name);
  }
}

for (const format of readdirSync(ROOT)) {
  for (const game of readdirSync(new URL(format, ROOT))) {
    const saved = fixture(`${format}/${game}`);

    test(`S5: ${game} saved in ${format} opens with the same numbers, and plays on`, async ({ page }) => {
      await page.goto("#/");
      await page.evaluate((storage) => Object.entries(storage).forEach(([key, text]) => localStorage.setItem(key, text)), saved.storage);
      await page.reload();
      await expectSameTable(page, saved);
      const untouched = await savedRecords(page);
      expect(saved.storage).toMatchObject(untouched);
      await expect(button(page, "Next turn")).toBeEnabled();

      const hero = saved.heroes.find(({ id }) => Number(saved.number(id, "pool 0")) > 1);
      await page.goto(`#/character/${hero.id}`);
      await page.getByRole("button", { name: /^Decrease / }).first().click();
      await expect(health(page)).toHaveAttribute("aria-valuenow", String(Number(saved.number(hero.id, "pool 0")) - 1));
    });

    test(`S5: ${game}'s link and backup in ${format} open with the same numbers`, async ({ page }) => {
      await page.goto(saved.read("link.txt").trim());
      await expect(heading(page)).toHaveText(NAME);
      await expectHealth(page, saved, "link");
      await page.goto("#/backup");
      await chooseBackup(page, saved.read("backup.json"));
      await tap(page, "Import");
      await expectSameTable(page, saved);
    });
  }
}
