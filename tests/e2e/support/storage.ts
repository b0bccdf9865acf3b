import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";

/** Fills localStorage to the brim under another site's key, but for `spare` characters. */
export async function fillStorage(page: Page, spare = 0): Promise<void> {
  await page.evaluate((spare) => {
    let filler = "";
    for (let step = 2 ** 22; step >= 1; step /= 2) {
      try {
        localStorage.setItem("another-site", filler + "x".repeat(step));
        filler += "x".repeat(step);
      } catch {
        continue;
      }
    }
    localStorage.setItem("another-site", filler.slice(spare));
  }, spare);
}

/** The text of the file that a button downloads. */
export async function downloaded(control: Locator): Promise<string> {
  const download = control.page().waitForEvent("download");
  await control.click();
  return readFileSync(await (await download).path(), "utf8");
}

export async function chooseBackup(page: Page, content: string | Buffer): Promise<void> {
  const file = { name: "backup.json", mimeType: "application/json", buffer: Buffer.from(content) };
  await page.getByLabel("Import backup").setInputFiles(file);
}
