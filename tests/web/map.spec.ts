import type { Page } from "@playwright/test";
import type { Offer } from "../../services/web/src/gen/railhead/v1/action_pb";
import { RouteHelp } from "../../services/web/src/gen/railhead/v1/table_pb";
import { expect, expectAccessible, PHONE, test } from "./support/fixtures";
import { expectPosition, hexOn, StagedGame, UNHURRIED } from "./support/positions";

test.use({ flags: UNHURRIED });

const laysOf = (offers: Offer[]) =>
  offers.flatMap(({ action }) => (action?.move.case === "layTile" ? [action.move.value] : []));

const focusedHex = (page: Page) => page.locator(":focus").getAttribute("data-hex");

test("a click on a hex shows its legal tiles, and lays the one in the preview", async ({
  stack,
  browse,
}) => {
  const ana = await stack.register("Ana");
  const game = await StagedGame.create(ana.api, "1861");
  const { sequence, offers } = await game.playUntil("lay_tile");
  const all = laysOf(offers);
  const { hex, tile, rotation } = all.at(-1) ?? { hex: "", tile: "" };
  const there = all.filter((lay) => lay.hex === hex);
  const page = await browse(ana);
  await page.goto(game.path);

  const marked = page.getByRole("button", { name: "You can lay a tile" });
  await expect(marked).toHaveCount(new Set(all.map((lay) => lay.hex)).size);
  await hexOn(page, hex).click();
  const tiles = page.getByRole("group", { name: "Legal tiles" }).getByRole("button");
  await expect(tiles).toHaveCount(new Set(there.map((lay) => lay.tile)).size);
  await page.getByRole("button", { name: new RegExp(`^Tile ${tile}\\b`) }).click();
  const rotations = page.getByRole("group", { name: "Rotations" }).getByRole("button");
  await expect(rotations).toHaveCount(there.filter((lay) => lay.tile === tile).length);
  await page.getByRole("button", { name: `Rotation ${rotation}:` }).click();
  await expectAccessible(page);

  await page.getByRole("button", { name: /^Lay tile/ }).click();
  await expect(hexOn(page, hex)).toHaveAccessibleName(new RegExp(`Changed last.* tile ${tile}\\b`));
  expect((await game.offers()).sequence).toBe(sequence + 1n);
  expect((await game.state())?.hexes).toContainEqual(
    expect.objectContaining({ name: hex, tile, rotation }),
  );
});

test("keys alone move over the map, zoom it and lay a tile", async ({ stack, browse }) => {
  const ana = await stack.register("Ana");
  const game = await StagedGame.create(ana.api, "1861");
  const { sequence, offers } = await game.playUntil("lay_tile");
  const page = await browse(ana, { colorScheme: "dark" });
  await page.goto(game.path);

  await hexOn(page, "H12").focus();
  await page.keyboard.press("ArrowUp");
  expect(await focusedHex(page)).toBe("H10");
  await expect(page.locator(":focus")).toHaveAccessibleName(/^H10 Tula\..* Town/);

  const width = async () => (await hexOn(page, "H10").boundingBox())?.width ?? 0;
  const whole = await width();
  await page.keyboard.press("+");
  expect(await width()).toBeGreaterThan(whole * 1.2);
  await page.keyboard.press("0");
  expect(await width()).toBeCloseTo(whole);

  await page.keyboard.press("n");
  const hex = await focusedHex(page);
  const [first, second = first] = laysOf(offers).filter((lay) => lay.hex === hex);
  await page.keyboard.press("Enter");
  await page.keyboard.press("r");
  await expectAccessible(page);
  await page.getByRole("button", { name: /^Lay tile/ }).press("Enter");
  await expectPosition(page, sequence + 1n);
  const turned = second?.tile === first?.tile ? second : first;
  expect((await game.state())?.hexes).toContainEqual(
    expect.objectContaining({ name: hex, tile: first?.tile, rotation: turned?.rotation }),
  );
  expect(await focusedHex(page)).toBe(hex);
});

test("advice names the lay that adds most, and previews it", async ({ stack, browse }) => {
  const ana = await stack.register("Ana");
  const game = await StagedGame.create(ana.api, "18MEX");
  await game.playUntil("lay_tile");
  const bestLay = async () =>
    (await ana.api.games.getAdvice({ gameId: game.gameId, kinds: ["lay_tile"] })).tiles.find(
      ({ gain, legalNow }) => legalNow && gain > 0,
    );
  let advised = await bestLay();
  for (; !advised; advised = await bestLay()) {
    await game.play((await game.playUntil("lay_tile")).offers[0]?.action);
    await game.playUntil("lay_tile");
  }
  const [lay] = laysOf(advised.offer ? [advised.offer] : []);
  const page = await browse(ana, PHONE);
  await page.goto(game.path);

  await page.getByRole("button", { name: "Advice" }).tap();
  const best = page.getByRole("group", { name: "Advice" }).getByRole("button").first();
  await expect(best).toHaveAccessibleName(
    new RegExp(`^${lay?.tile} on ${lay?.hex}.*\\+${advised.gain}$`),
  );
  await best.tap();
  await expect(
    page.getByRole("button", { name: `Rotation ${lay?.rotation}:`, pressed: true }),
  ).toBeVisible();
  await expectAccessible(page);
});

test("a station is placed from the map", async ({ stack, browse }) => {
  const ana = await stack.register("Ana");
  const game = await StagedGame.create(ana.api, "1867");
  const { sequence, offers } = await game.playUntil("place_station");
  const { action, description } = offers.at(-1) ?? {};
  const hex = (action?.move.case === "placeStation" && action.move.value.city?.hex) || "";
  const page = await browse(ana);
  await page.goto(game.path);

  await hexOn(page, hex).click();
  await page.getByRole("dialog").getByRole("button", { name: description, exact: true }).click();
  await expectPosition(page, sequence + 1n);
  await expect(hexOn(page, hex)).toHaveAccessibleName(new RegExp(`station of ${action?.company}`));
});

test("without route help, a route is drawn by hand", async ({ stack, browse }) => {
  const ana = await stack.register("Ana");
  const game = await StagedGame.create(ana.api, "18MEX", RouteHelp.OFF);
  const { sequence } = await game.playUntil("run_trains");
  const page = await browse(ana);
  await page.goto(game.path);
  const routes = page.getByRole("group", { name: "Routes", exact: true });
  const run = routes.getByRole("button", { name: /^Run for/ });
  await expect(run).toHaveText("Run for $0");
  await expect(routes.getByRole("button", { name: "Best routes" })).toHaveCount(0);

  // Minor A has Tampico, worth 20, and its port, worth 10.
  await routes.getByText("or choose them here").click();
  await routes.getByRole("button", { name: "Add M12 Tampico, stop 2" }).click();
  await expect(routes.getByRole("button", { name: "Add M12 Tampico, stop 1" })).toBeVisible();
  await expect(run).toBeDisabled();
  await hexOn(page, "E6").click();
  await expect(routes.getByRole("status")).toContainText("E6 Chihuahua cannot be joined");

  const ring = await page.locator(".mark-ring").boundingBox();
  await page.mouse.click(
    (ring?.x ?? 0) + (ring?.width ?? 0) / 2,
    (ring?.y ?? 0) + (ring?.height ?? 0) / 2,
  );
  await expect(run).toHaveText("Run for $30");
  await expect(page.locator(".routes .route-line")).toHaveCount(1);
  await expectAccessible(page);
  await run.click();
  await expectPosition(page, sequence + 1n);
  expect((await game.state())?.companies[0]).toMatchObject({ name: "A", lastRevenue: 30 });
});

test("the best routes take one click, can be changed, and can be run again", async ({
  stack,
  browse,
}) => {
  const ana = await stack.register("Ana");
  const game = await StagedGame.create(ana.api, "18MEX");
  const { sequence, offers } = await game.playUntil("run_trains");
  const { revenue } = await game.bestRoutes();
  const page = await browse(ana);
  await page.goto(game.path);
  const run = page.getByRole("button", { name: /^Run for/ });

  await page.getByRole("button", { name: "Best routes" }).click();
  await expect(run).toHaveText(`Run for $${revenue}`);
  await page.getByText("or choose them here").click();
  await page
    .getByRole("button", { name: /^Remove / })
    .last()
    .click();
  await expect(run).toHaveText("Run for $0");
  await page.getByRole("button", { name: "Best routes" }).click();
  await expect(run).toHaveText(`Run for $${revenue}`);
  await run.click();
  await expectPosition(page, sequence + 1n);

  let next = await game.playUntil("run_trains");
  while (next.offers[0]?.action?.company !== offers[0]?.action?.company) {
    await game.play((await game.bestRoutes()).action);
    next = await game.playUntil("run_trains");
  }
  await expectPosition(page, next.sequence);
  await page.getByRole("button", { name: "As last time" }).click();
  await expect(run).toHaveText(`Run for $${revenue}`);
});

for (const title of ["18MEX", "1861", "1867", "1849", "1840"]) {
  test(`the map of ${title} has every hex, within the window and with a description`, async ({
    stack,
    browse,
  }) => {
    const ana = await stack.register("Ana");
    const game = await StagedGame.create(ana.api, title);
    const request = { gameId: game.gameId, includeComponents: true };
    const hexes = (await ana.api.games.getGame(request)).components?.hexes ?? [];
    const page = await browse(ana, PHONE);
    await page.goto(game.path);

    const map = page.getByRole("group", { name: "Map", exact: true });
    await expect(map.getByRole("button", { name: /^\w+\d.*\. .+\.$/ })).toHaveCount(hexes.length);
    await expect(map.locator("> g")).toBeInViewport({ ratio: 0.95 });
  });
}
