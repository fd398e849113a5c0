import { defineConfig } from "@playwright/test";

export default defineConfig({
  testMatch: "*.spec.ts",
  outputDir: "../../build/web-test-results",
  reporter: "list",
  // A test that needs its second try is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  // Only a failing test waits this long, so they allow for a very busy machine.
  timeout: 300_000,
  expect: { timeout: 45_000 },
  use: {
    actionTimeout: 45_000,
    launchOptions: { executablePath: process.env.RAILHEAD_TEST_CHROMIUM ?? "/usr/bin/chromium" },
    locale: "en-GB",
    timezoneId: "Europe/Vienna",
    screenshot: "only-on-failure",
  },
});
