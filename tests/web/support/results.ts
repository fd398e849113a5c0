import type { Locator, Page } from "@playwright/test";
import { readFileSync } from "node:fs";

export const csvFile = (lines: string[]) => ({
  name: "results.csv",
  mimeType: "text/csv",
  buffer: Buffer.from(lines.join("\r\n")),
});

/** Games of four among the players, of whom the earlier ones tend to do better. */
export function seasonOfResults(players: string[], games: number): Buffer {
  let chance = 7;
  const random = () => (chance = (chance * 48271) % 2147483647) / 2147483647;
  const lines = ["game,date,title,seat,player,net_worth"];
  for (let game = 1; game <= games; game++) {
    const day = new Date(Date.UTC(2025, 0, 3 * game)).toISOString().slice(0, 10);
    const title = ["18MEX", "1849", "1830"][game % 3];
    const waiting = [...players];
    for (let seat = 1; seat <= 4; seat++) {
      const [player = ""] = waiting.splice(Math.floor(random() * waiting.length), 1);
      const worth = Math.round(5000 - 150 * players.indexOf(player) + 2500 * random());
      lines.push(`club${game},${day},${title},${seat},${player},${worth}`);
    }
  }
  return csvFile(lines).buffer;
}

/** The cells under one heading of a report's table. */
export async function columnOf(table: Locator, heading: string): Promise<string[]> {
  const index = (await table.getByRole("columnheader").allTextContents()).indexOf(heading);
  return table.locator(`td:nth-child(${index + 1})`).allTextContents();
}

export async function saved(page: Page, button: Locator): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return readFileSync(await download.path(), "utf8");
}

/** Opens a dialogue by its button, fills fields by their labels, and sends it. */
export async function sendForm(button: Locator, fields: Record<string, string> = {}) {
  await button.click();
  const dialog = button.page().getByRole("dialog");
  for (const [label, value] of Object.entries(fields)) {
    const field = dialog.getByLabel(label, { exact: true });
    const isMenu = await field.evaluate((element) => element.tagName === "SELECT");
    await (isMenu ? field.selectOption(value) : field.fill(value));
  }
  await dialog.locator("[type=submit]").click();
  await dialog.waitFor({ state: "hidden" });
}
