import { AxeBuilder } from "@axe-core/playwright";
import {
  test as base,
  expect,
  type BrowserContext,
  type BrowserContextOptions,
  type Page,
} from "@playwright/test";
import { newVisitor, withStack, type Stack, type StackFlags, type User } from "./stack";

export { expect };
export type { Api, Stack, User } from "./stack";

export const PHONE = { viewport: { width: 375, height: 720 }, hasTouch: true, isMobile: true };

interface TestFixtures {
  /** A page in a browser of its own, signed in if a user is given. It has not gone anywhere yet. */
  browse: (user?: User, options?: BrowserContextOptions) => Promise<Page>;
}

interface WorkerFixtures {
  /** A file that sets these with `test.use` gets a stack of its own. */
  flags: StackFlags;
  /** Tests share it, so each makes its own accounts and games. */
  stack: Stack;
}

export const test = base.extend<TestFixtures, WorkerFixtures>({
  flags: [{}, { scope: "worker", option: true }],
  stack: [({ flags }, use) => withStack(flags, use), { scope: "worker", timeout: 300_000 }],

  // A test fails if any of its pages throws, or breaks the content security policy.
  browse: async ({ browser, stack }, use) => {
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    await use(async (user, options) => {
      const localStorage = user ? [{ name: "railhead.token", value: user.token }] : [];
      const context = await browser.newContext({
        baseURL: stack.url,
        extraHTTPHeaders: newVisitor(),
        storageState: { cookies: [], origins: [{ origin: stack.url, localStorage }] },
        ...options,
      });
      contexts.push(context);
      context.on("weberror", (error) => faults.push(String(error.error().stack)));
      context.on("console", (message) => {
        if (message.text().includes("Content Security Policy")) faults.push(message.text());
      });
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});

/** Fails on what axe calls serious or critical, and on a page wider than its window. */
export async function expectAccessible(page: Page, within = "html"): Promise<void> {
  const { violations } = await new AxeBuilder({ page })
    .include(within)
    .options({ preload: false, resultTypes: ["violations"] })
    .analyze();
  const grave = violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  expect(grave).toEqual([]);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width, "the page's width").toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
}
