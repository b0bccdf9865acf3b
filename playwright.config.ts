import { defineConfig } from "@playwright/test";
import { CHROME_SWITCHES, findChrome } from "./scripts/chrome.js";

export default defineConfig({
  testDir: "tests/e2e",
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 90_000,
  expect: { timeout: 10_000 },
  use: {
    actionTimeout: 15_000,
    launchOptions: { executablePath: findChrome(), args: CHROME_SWITCHES },
    screenshot: "only-on-failure",
    viewport: { width: 1366, height: 768 },
  },
});
