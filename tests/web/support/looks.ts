import type { Page } from "@playwright/test";
import { join } from "node:path";
import { expect, expectAccessible, PHONE } from "./fixtures";

export const LOOKS = {
  "desktop-light": {},
  "desktop-dark": { colorScheme: "dark" },
  "phone-light": PHONE,
  "phone-dark": { ...PHONE, colorScheme: "dark" },
} as const;

export async function savePictureIfWanted(page: Page, name: string) {
  const folder = process.env.RAILHEAD_TEST_SCREENSHOTS;
  if (folder) await page.screenshot({ path: join(folder, `${name}.png`), fullPage: true });
}

/** Checks that pages are accessible, and saves their pictures if those are wanted. */
export function inspector(look: string) {
  async function check(page: Page, name: string, lastToLoad: string) {
    await expect(page.getByRole("main")).toContainText(lastToLoad);
    await savePictureIfWanted(page, `${name}-${look}`);
    await expectAccessible(page);
  }
  async function visit(page: Page, path: string, name: string, lastToLoad: string) {
    await page.goto(path);
    await check(page, name, lastToLoad);
  }
  return { check, visit };
}
