import { expect, test } from "./support/fixtures";
import { columnOf, csvFile, saved, sendForm } from "./support/results";

const FORMULA = "=1+1";
const MARKUP = "<img src=x>";

test("results are imported, rated, corrected and merged, and names stay text", async ({
  stack,
  browse,
}) => {
  const page = await browse(await stack.register("Root", "admin"));
  const button = (name: string) => page.getByRole("button", { name, exact: true });
  await page.goto("/stats/import");
  await page
    .getByLabel("Results file")
    .setInputFiles(
      csvFile([
        "id,date,title,p1,s1,p2,s2,p3,s3",
        `a,2026-01-05,1889,J. Doe,"$3,000",${FORMULA},2000,${MARKUP},1000`,
        "b,2026-01-06,1889,Kim,500,Kim,400",
        `c,2026-01-07,1889,Jo Doe,900,${MARKUP},800`,
      ]),
    );
  await page.getByLabel("Count the games for ratings").check();
  await button("Import").click();
  await expect(page.getByRole("list", { name: "Faults" })).toContainText(/Line 3: .*Kim/);
  await expect(page.getByText("Nothing was stored")).toBeVisible();
  await page.getByLabel("Skip faulty games").check();
  await button("Import").click();
  await expect(page.getByText("Imported: 2 new games")).toBeVisible();

  const board = page.getByRole("table");
  const expectBoard = async (players: string[]) => {
    await page.goto("/stats?title=1889");
    await expect.poll(() => columnOf(board, "Player")).toEqual(players);
  };
  await page.goto("/stats/players?query=doe");
  await page.getByRole("link", { name: "J. Doe" }).click();
  await sendForm(button("Merge"), { "Name to keep": "Jo Doe", Reason: "The same person" });
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Jo Doe");
  await expect(page.getByText("Also known as J. Doe")).toBeVisible();
  await expectBoard(["Jo Doe", FORMULA, MARKUP]);
  expect(await saved(page, page.getByRole("button", { name: "Save as CSV" }))).toContain(
    `,'${FORMULA},`,
  );
  expect(
    JSON.parse(await saved(page, page.getByRole("button", { name: "Save as JSON" }))),
  ).toMatchObject([{ player: "Jo Doe", games: 2 }, { player: FORMULA }, { player: MARKUP }]);
  await button("Player").click();
  await expect.poll(async () => (await columnOf(board, "Player")).at(-1)).toBe("Jo Doe");

  await page.goto("/stats/games?title=1889");
  await page.getByRole("link", { name: "2026-01-05" }).click();
  await sendForm(button("Void"), { Reason: "A teaching game" });
  await expect(page.getByRole("table")).toContainText("A teaching game");
  await expectBoard(["Jo Doe", MARKUP]);
  await page.goto("/stats/games?title=1889");
  await page.getByRole("link", { name: "2026-01-07" }).click();
  await sendForm(button("Correct"), {
    [`Net worth of ${MARKUP}`]: "950",
    Reason: "A share was missed",
  });
  await expectBoard([MARKUP, "Jo Doe"]);
});

test("a visitor reads the statistics, and is offered no change", async ({ stack, browse }) => {
  const file = csvFile([
    "id,date,title,p1,s1,p2,s2",
    "v1,2026-02-01,1846,Uma,9,Vic,8",
    "v2,2026-03-01,1846,Uma,7,Vic,8",
  ]).buffer;
  await stack.operator.archive.importResults({ file, rated: true });
  const page = await browse();
  await page.goto("/stats?title=1846");
  await page.getByRole("link", { name: "Uma" }).click();
  await expect(page.getByRole("main")).toContainText(/50(\.0)?% 9(\.5)?% to 9[01](\.5)?%, n=2/);
  await expect(page.getByRole("button", { name: "Merge" })).toHaveCount(0);
  await page.getByLabel("To", { exact: true }).fill("2026-02-15");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("main")).toContainText(/100(\.0)?% 2[01](\.7)?% to 100(\.0)?%, n=1/);

  await page.goto("/stats/player?name=Nobody");
  await expect(page.getByRole("alert")).toContainText("Nobody");
});

test("correcting a date keeps places that the worths do not give", async ({ stack, browse }) => {
  const lines = [
    "game,date,title,player,net_worth,place",
    "t,2026-04-01,1817,Yan,500,2",
    "t,2026-04-01,1817,Zed,500,1",
  ];
  await stack.operator.archive.importResults({ file: csvFile(lines).buffer });
  const page = await browse(await stack.register("Root", "admin"));
  await page.goto("/stats/games?title=1817");
  await page.getByRole("link", { name: "2026-04-01" }).click();
  await sendForm(page.getByRole("button", { name: "Correct" }), {
    Date: "2026-04-02",
    Reason: "Past midnight",
  });
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("1817, 2026-04-02");
  await expect(page.locator(".finishers")).toHaveText(/1\. Zed.*2\. Yan/);
});
