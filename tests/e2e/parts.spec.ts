// Only a release is cut into parts.
import type { Page } from "@playwright/test";
import { siteWithOtherCode } from "./support/deployments.ts";
import { button, chooseBackup, dialog, downloaded, expect, expectOffline, heading, openSampleHero, savedRecords, shareLink, tap, test, textbox } from "./support/index.ts";
import type { Site } from "./support/site.ts";

const party = (page: Page) => page.getByRole("list", { name: "Party" });
const failure = (page: Page) => page.getByRole("alert").filter({ hasText: "could not be loaded" });
const games = (site: Site) => site.sent.flatMap((address) => /(medjan|arda|medaevum|manaki|rollup)\.wasm$/.exec(address)?.[1] ?? []);

/** Answers for one part as some hosts do for a missing file: with a page. */
const spoil = (site: Site, part: string) => site.host((request, response) => request.url?.endsWith(`/${part}.wasm`) && response.end("<p>Not here</p>"));
const mend = (site: Site) => site.host(() => undefined);

test.describe("with no offline copy", { tag: "@release" }, () => {
  test.use({ serviceWorkers: "block" });

  test("a game that fails to load leaves its campaign listed and whole, and comes at a retry", async ({ page, site }) => {
    await page.goto("#/arda/sample");
    await expect(party(page)).toBeVisible();
    expect(games(site)).toEqual(["arda"]);
    const saved = await savedRecords(page);

    spoil(site, "arda");
    await page.goto("./");
    await page.getByRole("main").getByRole("button", { name: /Arda · 4 heroes/ }).click();
    await expect(failure(page)).toBeVisible();
    expect(await savedRecords(page)).toEqual(saved);

    mend(site);
    await tap(page, "Try again");
    await expect(party(page).getByRole("link")).toHaveCount(4);
  });

  test("a tap whose part fails to load keeps what was typed", async ({ page, site }) => {
    spoil(site, "commands");
    await page.goto("./");
    await tap(page, "New campaign");
    await textbox(page, "Name").fill("The Salt Road");
    await tap(dialog(page), "Start campaign");
    await expect(failure(page)).toBeVisible();

    mend(site);
    await tap(page, "Try again");
    await expect(page.getByRole("banner")).toContainText("The Salt Road");
  });

  test("a link, a backup and another tab each bring their game", async ({ page, site, freshPage }) => {
    const [player, other] = [await freshPage({ serviceWorkers: "block" }), await page.context().newPage()];
    await other.goto("#/dice");
    await expect(textbox(other, "Dice")).toBeVisible();
    await page.goto("#/medaevum/sample");
    await party(page).getByRole("link").first().click();
    await expect(page.getByRole("tab", { name: "Notes" })).toBeVisible();
    const [name, link] = [await heading(page).innerText(), await shareLink(page)];
    await expect(other.getByRole("banner")).toContainText("Medaevum");

    site.sent.length = 0;
    await player.goto(link);
    await expect(heading(player)).toHaveText(name);
    await expect(button(player, "Save to this device")).toBeVisible();
    expect(games(site)).toEqual(["medaevum"]);

    await page.goto("#/backup");
    const backup = await downloaded(page.getByRole("button", { name: "Export backup" }));
    await player.goto(`${site.url}index.html#/backup`);
    await chooseBackup(player, backup);
    await tap(player, "Import");
    await player.goto(`${site.url}index.html#/party`);
    await expect(party(player).getByRole("link")).toHaveCount(4);
  });

  test("a shared sheet shows without the rest of its game, and is saved once that has come", async ({ page, site, freshPage }) => {
    await openSampleHero(page, "medjan", "Maren");
    const [link, player] = [await shareLink(page), await freshPage({ serviceWorkers: "block" })];
    spoil(site, "medjan");
    await player.goto(link);
    await expect(failure(player)).toBeVisible();
    for (const tab of await player.getByRole("tab").all()) await tab.click();
    await expect(heading(player)).toHaveText("Maren Holt");

    mend(site);
    await tap(player, "Try again");
    await tap(player, "Save to this device");
    await expect(button(player, "Share")).toBeVisible();
  });

  test("a sample that is left while its game loads is still made", async ({ page }) => {
    const left = page.waitForURL(/#\/fight$/);
    await page.route("**/arda.wasm", (route) => left.then(() => route.continue()));
    await page.goto("#/arda/sample");
    await page.getByRole("link", { name: "Fight", exact: true }).click();
    await expect(page.getByRole("list", { name: "Turn order" })).toBeVisible();
  });

  test("a page of one game can be left for another game, or for none", async ({ page }) => {
    await page.goto("#/arda/rules");
    await expect(heading(page)).toContainText("Arda");
    await page.goto("#/dice");
    await expect(textbox(page, "Dice")).toBeVisible();
    await page.goto("#/mana-ki/races");
    await expect(heading(page)).toBeVisible();
    await openSampleHero(page, "medjan", "Maren");
    await page.goto("#/roll-up/rules?q=luck");
    await expect(page.getByRole("list", { name: "Results" })).toContainText("Luck");
  });

  test("a deleted campaign comes back though its game is not loaded", async ({ page }) => {
    await page.goto("#/roll-up/sample");
    await expect(party(page)).toBeVisible();
    for (const [address, way] of [["./?1", /^Undo: Delete/], ["./?2#/backup", /^Restore /]] as const) {
      await page.getByRole("link", { name: "Settings" }).click();
      await tap(page, "Delete campaign");
      await page.goto(address);
      await tap(page, way);
      await expect(page.getByRole("banner")).toContainText("Roll-Up");
    }
  });
});

test("an open tab still gets its own parts after another has updated", { tag: "@release" }, async ({ page, site }) => {
  const cacheNames = (tab: Page) => tab.evaluate(() => caches.keys());
  await page.goto("./");
  await expectOffline(page, "ready");
  site.deploy(siteWithOtherCode());
  const other = await page.context().newPage();
  await other.goto("./");
  await tap(other, "Update");
  await expect(other.locator("html[data-edited][data-offline=ready]")).toHaveCount(1);
  expect(await cacheNames(other)).toHaveLength(2);

  await openSampleHero(page, "medjan", "Maren");
  await expect(page.locator("html[data-edited]")).toHaveCount(0);

  await page.close();
  await other.reload();
  await expect.poll(() => cacheNames(other)).toHaveLength(1);
});
