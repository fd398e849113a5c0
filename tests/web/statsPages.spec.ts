import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { ResultMark } from "../../services/web/src/gen/railhead/v1/archive_pb";
import { expect, test, type User } from "./support/fixtures";
import { inspector, LOOKS } from "./support/looks";
import { seasonOfResults } from "./support/results";

// A stack of its own, so that the pages show this club alone.
test.use({ flags: { gateway: ["--request-burst", "2000"] } });

const TOP = ["Ada", "Ben", "Cleo", "Dev", "Edda", "Finn", "Wilhelmina_Featherstonehaugh"];
const SECOND = ["Gus", "Hana", "Ivo", "Jun"];
let admin: User;

test.beforeAll(async ({ stack }) => {
  admin = await stack.register("Ada", "admin");
  await admin.api.archive.importResults({
    file: seasonOfResults([...TOP, ...SECOND], 90),
    rated: true,
  });

  const [latest] = (await admin.api.statistics.listHistory({ pageSize: 1 })).results;
  await admin.api.archive.markResult({
    sourceKey: latest?.sourceKey,
    mark: ResultMark.VOID,
    reason: "Entered twice",
  });

  const { leagues } = admin.api;
  const league = "winter";
  await leagues.createLeague({ league, name: "Winter Cup" });
  await leagues.createSeason({
    league,
    requestId: "season",
    rules: { titles: [{ name: "18MEX" }, { name: "1849" }], promoted: 1 },
    divisions: [{ players: TOP }, { players: SECOND }],
  });
  const { season } = await leagues.changeSeason({
    league,
    requestId: "draw",
    change: { case: "schedule", value: { seed: 1n } },
  });
  for (const { number, seats } of season?.fixtures.filter((each) => each.number % 3 > 0) ?? []) {
    const scores = seats.map(({ player }, seat) => ({
      player,
      netWorth: 4000 + ((seat + number) % 4) * 730 + 11 * number,
    }));
    await leagues.changeSeason({
      league,
      requestId: `result ${number}`,
      change: { case: "enterResult", value: { fixture: number, scores } },
    });
  }

  const experiment = {
    name: "dearer",
    title: "1849",
    players: 4,
    bots: "greedy",
    games: 96,
    arms: [{ name: "poor", overrides: { starting_cash: 300 } }],
  };
  writeFileSync(join(stack.folder, "dearer.json"), JSON.stringify(experiment));
  await stack.railhead("experiment", "run", "dearer.json", "--store");
  await stack.railhead(
    ..."simulate --title 18MEX --bot greedy --games 3 --export games".split(" "),
  );
  await stack.railhead("import", "games");
  const logged = async () =>
    (await stack.operator.statistics.listHistory({ pageSize: 500 })).results.filter(
      ({ gameId }) => gameId,
    );
  await expect.poll(logged).toHaveLength(3);
});

for (const look of ["desktop-light", "phone-dark"] as const) {
  test(`the pages of leagues and statistics are accessible: ${look}`, async ({ stack, browse }) => {
    test.slow();
    const { check, visit } = inspector(look);
    const page = await browse(admin, LOOKS[look]);
    await visit(page, "/leagues", "leagues", "Winter Cup");
    await visit(page, "/leagues/winter", "standings", "Division 2");
    await visit(page, "/leagues/winter?tab=fixtures", "fixtures", "Enter result");
    await visit(page, "/leagues/winter?tab=scores", "scores", "Hana");
    await visit(page, "/leagues/winter?tab=changes", "league-changes", "Ada");
    await expect(page.getByRole("tab", { name: "Changes" })).toBeInViewport({ ratio: 0.99 });
    await visit(page, "/leagues/winter?tab=rules", "league-rules", "Tie-breaks");
    await visit(page, "/leagues/winter?tab=organise", "organise", "Close the season");
    await page.getByRole("button", { name: "Change the rules" }).click();
    await page.getByText("Scoring and tie-breaks").click();
    await check(page, "rules-form", "Optional rules of 1849");

    await visit(page, "/stats", "leaderboard", "Hana");
    await visit(page, "/stats/players", "players", "Hana");
    await visit(page, "/stats/changes", "changes", "Entered twice");
    await visit(page, "/stats/player?name=Cleo", "player", "Hana");
    await expect(page.getByRole("img", { name: /^Chart/ }).first()).toBeVisible();
    await visit(page, "/stats/player?name=Cleo&opponent=Ben", "head-to-head", "1830");
    await visit(page, "/stats/games?player=Jun", "games", "Rated");
    await visit(page, "/stats/figures?topic=seats", "seats", "n=");
    await visit(page, "/stats/figures?topic=companies&bots=too", "companies", "NdM");
    for (const topic of ["overview", "records", "worth", "privates", "trains", "routes"]) {
      await page.goto(`/stats/figures?topic=${topic}&bots=too`);
      await expect(page.getByRole("table").first()).toBeVisible();
      await check(page, topic, "Figures");
    }
    await visit(page, "/stats/figures?topic=time&bots=too", "time", "Nothing to show.");
    await visit(page, "/stats/figures?topic=predictions", "predictions", "Brier score");
    await visit(page, "/stats/import", "import-results", "Results file");
    const { results } = await stack.operator.statistics.listHistory({ pageSize: 500 });
    const key = results.find(({ gameId }) => gameId)?.sourceKey;
    await visit(page, `/stats/result?key=${key}`, "result", "OR 2.1");
    await visit(page, "/stats/balance?experiment=dearer", "balance", "SCE");
  });
}
