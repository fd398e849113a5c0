import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "./support/fixtures";
import { columnOf, csvFile, sendForm } from "./support/results";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const openTab = (page: Page, name: string) => page.getByRole("tab", { name }).click();
const fixture = (page: Page, number: number) =>
  page.getByRole("article", { name: `Fixture ${number}`, exact: true });
const worths = (scores: Record<string, number>) =>
  Object.fromEntries(
    Object.entries(scores).map(([name, worth]) => [`Net worth of ${name}`, `${worth}`]),
  );

async function expectStandings(page: Page, division: number, points: Record<string, number>) {
  await openTab(page, "Standings");
  const table = page.getByRole("table", { name: `Division ${division}` });
  await expect
    .poll(async () => (await columnOf(table, "Points")).map(Number))
    .toEqual(Object.values(points));
  expect(await columnOf(table, "Player")).toEqual(Object.keys(points));
}

test("an organiser runs a season on the league's page, and the next follows from it", async ({
  stack,
  browse,
}) => {
  const [admin, olga] = [await stack.register("Root", "admin"), await stack.register("Olga")];
  const adminsPage = await browse(admin);
  await adminsPage.goto("/leagues");
  const name = "<b>Iron</b> Horse";
  await sendForm(button(adminsPage, "New league"), {
    Name: name,
    "Short name": "iron",
    Organisers: olga.name,
  });
  await expect(adminsPage.getByRole("heading", { level: 1 })).toHaveText(name);

  const page = await browse(olga);
  await page.goto("/leagues");
  await page.getByRole("link", { name }).click();
  await sendForm(button(page, "First season"), {
    Players: "Al\nBo\nCy\nDi\n\nEd\nFlo\nGus\nHal",
    Titles: "1830",
    "Games each": "1",
    Promoted: "1",
  });
  await sendForm(button(page, "Draw the schedule"));
  await openTab(page, "Fixtures");
  await sendForm(
    fixture(page, 1).getByRole("button", { name: "Enter result" }),
    worths({ Al: 900, Bo: 800, Cy: 700, Di: 600 }),
  );
  await expectStandings(page, 1, { Al: 10, Bo: 6, Cy: 3, Di: 1 });

  await openTab(page, "Fixtures");
  await sendForm(fixture(page, 1).getByRole("button", { name: "Correct" }), {
    ...worths({ Di: 950 }),
    Reason: "Miscounted shares",
  });
  await fixture(page, 2).getByText("More").click();
  await sendForm(fixture(page, 2).getByRole("button", { name: "Forfeit" }), { Player: "Ed" });
  await expectAccessible(page);
  await openTab(page, "Organise");
  const rows = ["Hal;3.000", "Gus;2.000", "Flo;1.000"].map((row) => `1;13.02.2026;1830;${row}`);
  await page
    .getByLabel("Results file")
    .setInputFiles(csvFile(["Game;Date;Title;Player;Net worth", ...rows]));
  await button(page, "Import").click();
  await expect(page.getByText("1 game entered")).toBeVisible();
  await expectStandings(page, 1, { Di: 10, Al: 6, Bo: 3, Cy: 1 });
  await expectStandings(page, 2, { Hal: 10, Gus: 6, Flo: 3, Ed: 0 });

  await openTab(page, "Organise");
  await sendForm(button(page, "Close the season"));
  await sendForm(button(page, "Next season"), { Name: "Autumn" });
  await openTab(page, "Standings");
  const top = page.getByRole("table", { name: "Division 1" });
  await expect
    .poll(async () => (await columnOf(top, "Player")).sort())
    .toEqual(["Al", "Bo", "Di", "Hal"]);

  const visitor = await browse();
  await visitor.goto("/leagues/iron?season=1&tab=changes");
  await expect(visitor.getByRole("table")).toContainText("Miscounted shares");
  await expect(visitor.getByRole("tab", { name: "Organise" })).toHaveCount(0);
});

test("a fixture becomes a hosted game, or says whose account is missing", async ({
  stack,
  browse,
}) => {
  const admin = await stack.register("Root", "admin");
  const [ana, ben] = [await stack.register("Ana"), await stack.register("Ben")];
  await admin.api.leagues.createLeague({ league: "hosted" });
  await admin.api.leagues.createSeason({
    league: "hosted",
    requestId: "first",
    rules: { titles: [{ name: "18MEX" }], tableSize: 3, gamesEach: 1 },
    divisions: [{ players: [ana.name, ben.name, "Latecomer"] }],
  });
  const page = await browse(admin);
  await page.goto("/leagues/hosted?tab=organise");
  await sendForm(button(page, "Draw the schedule"));
  await openTab(page, "Fixtures");
  await button(page, "Start game").click();
  await expect(page.getByText(/0 games started.*Latecomer/)).toBeVisible();

  await stack.register("Latecomer");
  await button(page, "Start game").click();
  await expect(fixture(page, 1)).toContainText("Under way");
  const anasPage = await browse(ana);
  await anasPage.goto("/leagues/hosted?tab=fixtures");
  await fixture(anasPage, 1).getByRole("link", { name: "Game" }).click();
  await expect(anasPage.getByRole("tab", { name: "Seat" })).toBeVisible();
  const gameId = anasPage.url().split("/").at(-1);
  expect((await ana.api.games.getGame({ gameId })).yourSeats).toHaveLength(1);
});
