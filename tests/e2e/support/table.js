// Going live and taking a seat, for the tests and the benchmarks.
import { expect } from "@playwright/test";
import { useRelay } from "./relay.js";

/** @typedef {import("@playwright/test").Page} Page */

/**
 * @param {Page} page
 * @param {string | RegExp} name
 */
const button = (page, name) => page.getByRole("button", { name, exact: true });

/** @param {Page} page */
export const tableStatus = (page) => page.getByRole("status", { name: "Table", exact: true });

/**
 * Opens a game's sample and its table, and gives the join link.
 * @param {Page} gm
 * @param {{ url: string }} relay
 * @param {string} game
 */
export async function goLive(gm, relay, game) {
  await gm.goto(`#/${game}/sample`);
  await gm.getByRole("link", { name: "Go live" }).click();
  await useRelay(gm, relay);
  await button(gm, "Go live").click();
  await expect(tableStatus(gm)).toHaveText(/^Live/);
  return gm.getByRole("textbox", { name: "Join link" }).inputValue();
}

/**
 * Opens a join link and gives a name, short of tapping Join.
 * @param {Page} page
 * @param {string} link
 * @param {string} name
 */
export async function comeToTheDoor(page, link, name) {
  await page.goto(link);
  await page.getByRole("textbox", { name: "Your name" }).fill(name);
}

/**
 * Joins, is let in, and taps a hero or another choice.
 * @param {Page} gm
 * @param {Page} page It is at the door.
 * @param {string | RegExp} choice
 */
export async function takeSeat(gm, page, choice) {
  await button(page, "Join").click();
  await button(gm, "Let in").click();
  await button(page, choice).click();
}
