import { test as base, expect } from "@playwright/test";
import type { BrowserContext, BrowserContextOptions, Page } from "@playwright/test";
import { startRelay, type Relay } from "./relay.js";
import { startSite, type Site } from "./site.ts";

export { expect };
export * from "./actions.ts";
export * from "./relay.js";
export * from "./storage.ts";

interface Fixtures {
  /** This test's own server, and so its own origin. */
  site: Site;
  /** This test's own Nostr relay. */
  relay: Relay;
  /** Opens a page in a browser profile that has never seen the app. */
  freshPage: (options?: BrowserContextOptions) => Promise<Page>;
  /** Uncaught and console errors so far. Any that a test leaves here fail it. */
  errors: string[];
}

function collectErrors(context: BrowserContext, errors: string[]): void {
  context.on("weberror", (thrown) => errors.push(thrown.error().stack ?? thrown.error().message));
  context.on("console", (message) => {
    if (message.type() === "error") errors.push(`${message.text()} (${message.location().url})`);
  });
}

export const test = base.extend<Fixtures>({
  site: async ({}, use) => {
    const site = await startSite();
    await use(site);
    await site.stop();
  },
  relay: async ({ browser }, use) => {
    const relay = await startRelay();
    await use(relay);
    // A page that outlived it would report the lost connection as an error.
    await Promise.all(browser.contexts().flatMap((context) => context.pages().map((page) => page.close())));
    await relay.stop();
  },
  baseURL: ({ site }, use) => use(site.url),
  errors: [
    async ({ context }, use) => {
      const errors: string[] = [];
      collectErrors(context, errors);
      await use(errors);
      expect(errors, "errors in the browser").toEqual([]);
    },
    { auto: true },
  ],
  freshPage: async ({ browser, errors }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      collectErrors(context, errors);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

/** Waits until the page reports this state of its offline copy. */
export async function expectOffline(page: Page, state: "ready" | "unavailable" | "update"): Promise<void> {
  await expect(page.locator("html")).toHaveAttribute("data-offline", state);
}
