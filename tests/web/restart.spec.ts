import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { expectPosition, hexOn, StagedGame } from "./support/positions";

const connection = (page: Page) => page.getByRole("status", { name: "Connection" });

/** Previews the first lay on offer, and resolves to its hex. */
async function chooseLay(page: Page): Promise<string> {
  const [hex = ""] = await page.getByRole("combobox", { name: "Hex" }).selectOption({ index: 1 });
  return hex;
}

test("two browsers see each other's moves across a restart of the game service", async ({
  stack,
  browse,
}) => {
  const [ana, ben] = [await stack.register("Ana"), await stack.register("Ben")];
  const game = await StagedGame.create(ana.api, "18MEX");
  const { offers } = await game.playUntil("lay_tile");
  const seat = ((offers[0]?.action?.seat ?? 0) + 2) % 3;
  await game.giveSeat(seat, ben);
  const [anas, bens] = [await browse(ana), await browse(ben)];
  for (const page of [anas, bens]) {
    await page.goto(game.path);
    await expect(connection(page)).toHaveText("Live");
  }
  await expect(bens.getByRole("combobox", { name: "Hex" })).toHaveCount(0);

  const first = await chooseLay(anas);
  await anas.getByRole("button", { name: /^Lay tile/ }).click();
  await expect(hexOn(bens, first)).toHaveAccessibleName(/Changed last.* tile /);
  const { sequence } = await game.playUntil("lay_tile", seat);
  for (const page of [anas, bens]) await expectPosition(page, sequence);

  await stack.game.stop();
  for (const page of [anas, bens]) await expect(connection(page)).toHaveText("Reconnecting…");
  const second = await chooseLay(bens);
  await bens.getByRole("button", { name: /^Lay tile/ }).click();
  await expect(bens.getByRole("region", { name: "Decision" })).toHaveAttribute("aria-busy", "true");
  await stack.game.start();

  for (const page of [anas, bens]) {
    await expect(hexOn(page, second)).toHaveAccessibleName(/Changed last.* tile /);
    await expect(connection(page)).toHaveText("Live");
    await expectPosition(page, sequence + 1n);
  }

  const latest = await game.playUntil("run_trains");
  for (const page of [anas, bens]) await expectPosition(page, latest.sequence);
});
