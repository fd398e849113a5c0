import { expect, expectAccessible, test } from "./support/fixtures";
import { expectPosition, hexOn, StagedGame, UNHURRIED } from "./support/positions";

test.use({ flags: UNHURRIED });

test("history steps by button, key, slider and link, and any position forks", async ({
  stack,
  browse,
}) => {
  const [ana, ben] = [await stack.register("Ana"), await stack.register("Ben")];
  const game = await StagedGame.create(ana.api, "1861");
  const { sequence, offers } = await game.playUntil("lay_tile");
  const move = offers[0]?.action?.move;
  const { hex = "", tile } = move?.case === "layTile" ? move.value : {};
  const laid = new RegExp(`tile ${tile}\\b`);
  await game.play(offers[0]?.action);
  const page = await browse(ben);
  await page.goto(game.path);
  await expect(hexOn(page, hex)).toHaveAccessibleName(laid);

  await page.getByRole("button", { name: "Previous move" }).click();
  await expectPosition(page, sequence);
  await expect(page).toHaveURL(`${game.path}?at=${sequence}`);
  await expect(hexOn(page, hex)).not.toHaveAccessibleName(laid);
  await page.keyboard.press(",");
  await expectPosition(page, sequence - 1n);
  await page.getByRole("slider", { name: "Move" }).press("Home");
  await expectPosition(page, 0);
  await page.getByRole("button", { name: "Next round" }).click();
  await expect(page.locator(".game-stage")).toContainText("SR 1");
  await expectAccessible(page);
  await page.getByRole("button", { name: "Back to the present" }).click();
  await expect(hexOn(page, hex)).toHaveAccessibleName(laid);
  await expect(page).toHaveURL(game.path);

  await page.goto(`${game.path}?at=${sequence}`);
  await expectPosition(page, sequence);
  await page.getByRole("button", { name: "Fork" }).click();
  await expect(page).not.toHaveURL(new RegExp(game.gameId));
  await hexOn(page, hex)
    .and(page.getByRole("button", { name: "You can lay a tile" }))
    .click();
  await page.getByRole("button", { name: /^Lay tile/ }).click();
  await expect(hexOn(page, hex)).toHaveAccessibleName(laid);
  expect((await game.offers()).sequence, "the game itself").toBe(sequence + 1n);
});

test("an exported game is imported, and its review finds a run that fell short", async ({
  stack,
  browse,
}) => {
  const [ana, ben] = [await stack.register("Ana"), await stack.register("Ben")];
  const game = await StagedGame.create(ana.api, "18MEX");
  const { offers } = await game.playUntil("run_trains");
  const { revenue } = await game.bestRoutes();
  await game.play(offers[0]?.action);
  await game.playUntil("run_trains");
  await game.play((await game.bestRoutes()).action);
  await game.playUntil("run_trains");
  await game.play((await game.bestRoutes()).action);
  const scores = (await game.state())?.progress?.scores ?? [];

  const home = await browse(ana);
  await home.goto(game.path);
  const download = home.waitForEvent("download");
  await home.getByRole("button", { name: "Export" }).click();
  const page = await browse(ben);
  await page.goto("/import");
  await page.getByLabel("or choose a file").setInputFiles(await (await download).path());
  await page.getByRole("tab", { name: "Review" }).click();

  await expect(page.getByRole("img", { name: "Net worth" }).locator("polyline")).toHaveCount(3);
  await expect(page.getByText("1 of 3 runs earned less than the best")).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("button", { name: "As a table" }).click();
  const now = page.getByRole("table", { name: "Net worth" }).getByRole("row").last();
  await expect(now.getByRole("cell")).toHaveText(scores.map((score) => `$${score}`));

  await page.getByRole("button", { name: "Show the best run of A" }).click();
  await expect(page.getByRole("group", { name: "Routes shown" })).toContainText(
    `Best for A: $${revenue}`,
  );
  await expect(page.locator(".routes .route-line")).toHaveCount(1);

  await page.getByRole("button", { name: "Next move" }).click();
  await expect(page.locator(".routes .route-line")).toHaveCount(0);
  await page.getByRole("tab", { name: "Review" }).click();
  await page.getByRole("checkbox", { name: "List every run" }).check();
  await page.getByRole("button", { name: "Show the run of B" }).click();
  await expect(page.getByRole("group", { name: "Routes shown" })).toContainText("B ran");
});
