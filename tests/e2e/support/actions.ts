import { expect, type Locator, type Page } from "@playwright/test";

export const GAMES = ["medjan", "arda", "medaevum", "mana-ki", "roll-up"];

/** A string is the button's whole name. */
export const button = (within: Page | Locator, name: string | RegExp): Locator =>
  within.getByRole("button", { name, exact: true });

export const tap = (within: Page | Locator, name: string | RegExp): Promise<void> => button(within, name).click();

/** Tabs to a control, which must be within 60 stops, and presses Enter. */
export async function pressByKeyboard(control: Locator): Promise<void> {
  const hasFocus = () => control.evaluate((it) => it === document.activeElement);
  for (let stops = 0; stops < 60 && !(await hasFocus()); stops++) await control.page().keyboard.press("Tab");
  await expect(control).toBeFocused();
  await control.page().keyboard.press("Enter");
}

export const textbox = (within: Page | Locator, name: string): Locator =>
  within.getByRole("textbox", { name, exact: true });

export const heading = (page: Page): Locator => page.getByRole("heading", { level: 1 });

export const list = (page: Page, name: string): Locator => page.getByRole("list", { name, exact: true });

/** Goes to a screen by the rail, or by a phone's bar. */
export const go = (page: Page, name: string): Promise<void> =>
  page.getByRole("navigation").getByRole("link", { name, exact: true }).click();

export const tray = (page: Page): Locator => page.getByRole("region", { name: "Dice tray" });

export const dialog = (page: Page): Locator => page.getByRole("dialog").last();

export const openTab = (page: Page, name: string): Promise<void> => page.getByRole("tab", { name }).click();

export const openStep = (page: Page, label: string): Promise<void> => tap(page, new RegExp(`^${label} step`));

export async function expectMeter(within: Page | Locator, name: string, now: number, max?: number): Promise<void> {
  const meter = within.getByRole("meter", { name, exact: true });
  await expect(meter).toHaveAttribute("aria-valuenow", String(now));
  if (max !== undefined) await expect(meter).toHaveAttribute("aria-valuemax", String(max));
}

/** Types what the table's dice show into the pad that is asking. */
export async function enterDice(page: Page, shown: string): Promise<void> {
  const field = page.getByRole("dialog", { name: /: roll / }).getByRole("textbox");
  await field.fill(shown);
  await field.press("Enter");
}

export async function openSampleHero(page: Page, game: string, name: string): Promise<void> {
  await page.goto(`#/${game}/sample`);
  await page.getByRole("list", { name: "Party" }).getByRole("link", { name }).click();
  await expect(heading(page)).toContainText(name);
}

export async function shareLink(page: Page): Promise<string> {
  await tap(page, "Share");
  const link = await textbox(page, "Link").inputValue();
  await page.keyboard.press("Escape");
  return link;
}

/** The text of the pools and of every tab, and apart from that of the pools and scores alone. */
export async function wholeSheet(page: Page): Promise<{ texts: string[]; scores: string[] }> {
  const pools = await page.locator(".pools").first().innerText();
  const [texts, scores] = [[pools], [pools]];
  for (const tab of await page.getByRole("tab").all()) {
    await tab.click();
    await expect(tab).toHaveAttribute("aria-selected", "true");
    texts.push(await page.getByRole("tabpanel").innerText());
    scores.push(...(await page.locator(".scores, .derived").allInnerTexts()));
  }
  return { texts, scores };
}

/** Every saved record's text, by its key. */
export const savedRecords = (page: Page): Promise<Record<string, string>> =>
  page.evaluate(() => Object.fromEntries(Object.entries(localStorage).filter(([key]) => /^tableside:(?!deleted)\w+:/.test(key))));
