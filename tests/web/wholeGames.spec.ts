import { decisionOn, playOnPage } from "./support/controls";
import { expect, test } from "./support/fixtures";
import { UNHURRIED } from "./support/positions";
import { bots, BUILDER, people, SeededGame } from "./support/seededGame";

test.use({ flags: UNHURRIED });

// With these seeds the person runs a company. A change to the rules or the bot may need others.
const games = [
  { title: "18MEX", opponents: 4, seed: 1n },
  { title: "1861", opponents: 5, seed: 2n },
  { title: "1867", opponents: 5, seed: 2n },
  { title: "1849", opponents: 4, seed: 1n },
  { title: "1840", opponents: 1, seed: 1n },
];

test("there is a whole game for every title", async ({ stack }) => {
  const { titles } = await stack.operator.games.listTitles({});
  expect(games.map(({ title }) => title).sort()).toEqual(titles.map(({ name }) => name).sort());
});

for (const { title, opponents, seed } of games) {
  test(`a game of ${title} is played to its end on the page`, async ({ stack, browse }) => {
    test.setTimeout(1_800_000);
    const ada = await stack.register("Ada");
    const players = [...people(1), ...bots(opponents)];
    const game = await SeededGame.start(ada.api, { title, players, seed });
    const page = await browse(ada);
    await page.goto(game.path);

    const used = new Set<string>();
    for (;;) {
      const { sequence, waiting, offers } = await game.nextDecision();
      if (!waiting) break;
      const offer = await game.pick(offers, BUILDER);
      await playOnPage(page, game, sequence, offer);
      used.add(offer.kind);
    }
    expect([...used]).toEqual(expect.arrayContaining(["lay_tile", "buy_train", "run_trains"]));

    const progress = (await game.state())?.progress;
    expect(progress?.endReason).not.toMatch(/^(by_hand)?$/);
    const rows = decisionOn(page).getByRole("table", { name: "Final standings" }).getByRole("row");
    await expect(rows).toHaveCount(players.length);
    const best = Math.max(...(progress?.scores ?? []));
    await expect(rows.first()).toContainText(best.toLocaleString("en"));
  });
}
