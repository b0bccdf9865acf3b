import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { button, dialog, enterDice, expect, expectMeter, go, heading, openTab, tap, test, textbox } from "./support/index.ts";
import { comeToTheDoor, goLive, tableStatus, takeSeat } from "./support/table.js";

const PHONE = { viewport: { width: 360, height: 740 } };
const order = (page: Page) => page.getByRole("list", { name: "Turn order" });
const acting = (page: Page) => order(page).locator("[aria-current]");
const ownHealth = async (page: Page) => Number(await page.getByRole("meter", { name: "HP", exact: true }).getAttribute("aria-valuenow"));

async function expectSound(page: Page): Promise<void> {
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  const overflow = await page.evaluate(() => [...document.querySelectorAll("html, main, .top")].map((it) => it.scrollWidth - it.clientWidth));
  expect(Math.max(...overflow)).toBe(0);
}

test("a host, two phones and a television play a fight, through reloads of both ends", async ({ page: gm, relay, freshPage }) => {
  const link = await goLive(gm, relay, "medjan");
  const [maren, pip, television] = await Promise.all([freshPage(PHONE), freshPage(PHONE), freshPage()]);
  await Promise.all([comeToTheDoor(maren, link, "Inês"), comeToTheDoor(pip, link, "Sam"), comeToTheDoor(television, link, "Wall")]);
  await takeSeat(gm, maren, /^Maren Holt/);
  await expect(heading(maren)).toHaveText("Maren Holt");
  await takeSeat(gm, pip, /^Pip Tansy/);
  await takeSeat(gm, television, "Be the television");
  await expect(gm.getByRole("list", { name: "Seats" })).toContainText(/Maren Holt.*Inês.*Connected.*Television/s);
  await expect(acting(television)).toContainText("Maren Holt");

  await test.step("a note reaches one player", async () => {
    await tap(gm, "Manage Sam’s seat");
    await textbox(gm, "Note").fill("The ford is trapped.");
    await tap(gm, "Send the note");
    await expect(pip.getByText("The ford is trapped.")).toBeVisible();
    await expect(maren.locator("body")).not.toContainText("trapped");
    await tap(pip, "Got it");
  });

  await test.step("a player strikes with their own dice, and the GM overrules it", async () => {
    await go(gm, "Fight");
    await maren.getByRole("link", { name: "Act now" }).click();
    await expect(heading(maren)).toHaveText("Your turn");
    for (const name of [/^Sword/, /^Orc captain/, "My dice"]) await tap(maren, name);
    await expectSound(maren);
    await tap(maren, "Roll to hit");
    await enterDice(maren, "1 1 1");
    await expect(television.locator(".throw")).toContainText("Sword on Orc captain");
    await expect(gm.getByRole("region", { name: "Dice tray" })).toContainText("Own dice");
    for (const name of ["Overrule", "Hit"]) await tap(gm, name);
    await textbox(gm, "Damage to Orc captain").fill("9");
    await tap(gm, "Apply");
    await expect(television.locator(".upshots")).toContainText("Takes 9");
    await tap(maren, "End turn");
    for (const page of [gm, maren, television]) await expect(acting(page)).toContainText("Orc captain");
    await expect(acting(television)).not.toContainText(/\d/);
  });

  await test.step("the GM asks, and a player answers", async () => {
    for (const name of ["Ask for a roll", "Test", "Ask the players"]) await tap(gm, name);
    await tap(pip.locator(".notice"), /^Roll/);
    await expect(gm.getByRole("list", { name: /^Answers/ })).toContainText(/Pip Tansy\d+/);
    await tap(gm, "Roll for Maren Holt");
    await expect(maren.getByText("The GM asks you to roll")).toBeHidden();
    await tap(pip, "Close the tray");
  });

  await test.step("both ends reload, and nothing is lost or done twice", async () => {
    const before = await ownHealth(pip);
    await tap(pip, "Decrease HP");
    await expectMeter(television, "Pip Tansy", before - 1);
    await gm.goto("about:blank");
    await expect(tableStatus(pip)).toHaveText(/^Reconnecting/, { timeout: 20_000 });
    await tap(pip, "Decrease HP");
    await tap(pip, "Decrease HP");
    await openTab(pip, "Notes");
    await textbox(pip, "Notes").fill("Written while away");
    await Promise.all([pip.reload(), gm.goBack()]);
    await expectMeter(television, "Pip Tansy", before - 3);
    await expect(tableStatus(gm)).toHaveText(/^Live 3 seated/);
    await tap(pip, "Decrease HP");
    await expectMeter(television, "Pip Tansy", before - 4);
    await tap(pip, /^Undo/);
    await expectMeter(television, "Pip Tansy", before - 3);
    await expectMeter(pip, "HP", before - 3);
    expect(await gm.evaluate(() => JSON.stringify(localStorage))).toContain("Written while away");
  });

  await tableStatus(gm).getByRole("link").click();
  await expectSound(gm);
  await tap(gm, "Close the table");
  for (const page of [gm, maren, television]) await expect(tableStatus(page)).toHaveText(/^Not live/);
});

test("two devices pair with no relay, and the player makes a hero", async ({ page: gm, freshPage }) => {
  const phone = await freshPage(PHONE);
  const sockets: string[] = [];
  for (const page of [gm, phone]) page.on("websocket", (socket) => sockets.push(socket.url()));
  await gm.goto("#/medaevum/sample");
  await gm.getByRole("link", { name: "Go live" }).click();
  await tap(gm, "Pair without internet");
  await comeToTheDoor(phone, await textbox(gm, "Pairing link").inputValue(), "Noor");
  await tap(phone, "Join");
  await textbox(dialog(gm), "Player’s answer").fill(await textbox(phone, "Your answer").inputValue());
  await tap(gm, "Let in");
  await tap(phone, "Make a hero");
  await textbox(phone, "Name").fill("Wystan");
  for (const name of ["Roll everything", "Finish"]) await tap(phone, name);
  await expect(gm.getByRole("list", { name: "Seats" })).toContainText(/Wystan.*Noor.*Connected/s);
  await expect(tableStatus(phone)).toHaveText(/^Live/);
  await tap(gm, "Manage Noor’s seat");
  await tap(gm, "Remove the seat");
  await expect(tableStatus(phone)).toHaveText(/^Not live/);
  await expect(button(gm, "Let in")).toBeHidden();
  expect(sockets).toEqual([]);
});
