import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";
import { dialog, heading } from "./actions.ts";

const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** Passes axe, has targets of 44 px and boxes that a phone does not zoom in on, and does not scroll sideways. */
export async function expectSound(page: Page, screen: string): Promise<void> {
  await expect(heading(page), screen).toHaveCount(1);
  await expect(page.getByRole("main"), screen).toHaveCount(1);
  // Its target size counts what has scrolled under a sticky bar, and asks less than the check below.
  const rules = { "target-size": { enabled: false }, "label-content-name-mismatch": { enabled: true } };
  const { violations } = await new AxeBuilder({ page }).options({ rules }).withTags(WCAG).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)), screen).toEqual([]);
  // A link in a recap is a word of its sentence.
  const tooSmall = await page.locator("button, a:not(.recap a), input, select").filter({ visible: true }).evaluateAll((targets) =>
    targets
      .filter((target) => Math.min(target.getBoundingClientRect().width, target.getBoundingClientRect().height) < 43.9)
      .map((target) => target.ariaLabel ?? target.textContent),
  );
  expect(tooSmall, `${screen} has targets under 44 px`).toEqual([]);
  const zoomedIn = await page.locator("input:not([type=file]), select, textarea").filter({ visible: true }).evaluateAll((boxes) =>
    boxes.filter((box) => Number.parseFloat(getComputedStyle(box).fontSize) < 16).map((box) => box.ariaLabel),
  );
  expect(zoomedIn, `${screen} has boxes with text under 16 px`).toEqual([]);
  const tooWide = await page
    .locator("html, main, .leaf, .top, dialog[open]")
    .evaluateAll((parts) => parts.filter((part) => part.scrollWidth > part.clientWidth).length);
  expect(tooWide, `${screen} scrolls sideways`).toBe(0);
}

/** Tab reaches every control, and each shows that it has the keyboard. Arrow keys move among tabs and radio buttons. */
export async function expectReachable(page: Page, screen: string): Promise<void> {
  const within = (await dialog(page).count()) > 0 ? dialog(page) : page;
  const controls = within.locator("button:not([role=tab]), a, input:not([type=radio]), select, textarea").filter({ visible: true });
  await controls.evaluateAll((all) => {
    const isRinged = (it: Element) => [null, "::after"].some((part) => getComputedStyle(it, part).outlineStyle !== "none");
    for (const control of all) {
      const note = () => [control, control.parentElement!, ...control.parentElement!.children].some(isRinged) && control.removeAttribute("data-unreached");
      control.setAttribute("data-unreached", "");
      control.addEventListener("keyup", note);
    }
  });
  const unreached = page.locator("[data-unreached]").filter({ visible: true });
  for (let rounds = 0; rounds < 30 && (await unreached.count()) > 0; rounds++) {
    for (let stops = 0; stops < 10; stops++) await page.keyboard.press("Tab");
  }
  expect(await unreached.evaluateAll((all) => all.map((it) => it.outerHTML)), screen).toEqual([]);
}
