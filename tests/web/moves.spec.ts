// Every kind of move is made on the page, from a position that seeded play has reached.

import { ActionSchema } from "../../services/web/src/gen/railhead/v1/action_pb";
import { RulesSource } from "../../services/web/src/gen/railhead/v1/game_pb";
import { decisionOn, openTab, playOnPage } from "./support/controls";
import { expect, expectAccessible, test } from "./support/fixtures";
import { UNHURRIED } from "./support/positions";
import { BUILDER, people, SeededGame, type GameRequest } from "./support/seededGame";

test.use({ flags: UNHURRIED });

/** Each takes the next seed if its game ends first, so a change of the rules does not break it. */
const MOST_GAMES = 12;

const scenes: { request: GameRequest; kinds: string[] }[] = [
  {
    request: { title: "18MEX", players: people(3) },
    kinds: ["bid", "pass", "par", "buy_shares", "sell_shares", "sell_private", "consent"],
  },
  {
    request: { title: "1861", players: people(3) },
    kinds: ["lay_tile", "place_station", "run_trains", "buy_train", "buy_private"],
  },
  { request: { title: "1867", players: people(3) }, kinds: ["merge", "choose"] },
  {
    request: { title: "1849", players: people(4), options: ["acquiring_station_tokens"] },
    kinds: ["issue_shares", "buy_station", "declare_bankruptcy"],
  },
  {
    request: { title: "1840", players: people(2) },
    kinds: ["return_private", "assign_trains", "discard_train", "remove_marker", "pay_dividend"],
  },
];

test("these tests use every kind of move that the protos have", () => {
  const kinds = ActionSchema.oneofs.find(({ name }) => name === "move")?.fields ?? [];
  const used = [...scenes.flatMap((scene) => scene.kinds), "end_game"];
  expect(used.sort()).toEqual(kinds.map(({ name }) => name).sort());
});

for (const { request, kinds } of scenes) {
  test(`${request.title}: ${kinds.join(", ")}`, async ({ stack, browse }) => {
    test.setTimeout(900_000);
    const ada = await stack.register("Ada");
    const page = await browse(ada);
    const unused = new Set(kinds);
    for (let seed = 1; seed <= MOST_GAMES && unused.size > 0; seed++) {
      const game = await SeededGame.start(ada.api, { ...request, seed: BigInt(seed) });
      while (unused.size > 0) {
        const found = await game.playTo(({ kind }) => unused.has(kind), BUILDER);
        if (!found) break;
        await page.goto(game.path);
        await playOnPage(page, game, found.sequence, found.offer);
        unused.delete(found.offer.kind);
        // Following the moves in between would only cost time.
        await page.goto("about:blank");
      }
    }
    expect([...unused]).toEqual([]);
  });
}

test("end_game: a hot-seat game is ended by hand, after a confirmation", async ({
  stack,
  browse,
}) => {
  const ada = await stack.register("Ada");
  const request = { title: "18MEX", players: people(3), rules: RulesSource.SITE };
  const game = await SeededGame.start(ada.api, request);
  const page = await browse(ada);
  await page.goto(game.path);
  await openTab(page, "Seat");

  await page.getByRole("button", { name: "End the game" }).click();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toBeHidden();
  expect((await game.offers()).sequence).toBe(0n);

  await page.getByRole("button", { name: "End the game" }).click();
  await page.getByRole("button", { name: "Yes, end it" }).click();
  await expect(decisionOn(page)).toContainText("the players stopped it");
  expect((await game.entry(1n))?.action?.move.case).toBe("endGame");
  await expectAccessible(page, ".game-decision");
});
