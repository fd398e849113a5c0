import { decisionOn, expectReady, openTab } from "./support/controls";
import { expect, expectAccessible, PHONE, test } from "./support/fixtures";
import { savePictureIfWanted } from "./support/looks";
import { expectPosition, UNHURRIED } from "./support/positions";
import { people, SeededGame } from "./support/seededGame";

test.use({ flags: UNHURRIED });

const TABS = ["Market", "Companies", "Players", "Spreadsheet", "Trains", "Tiles", "Chat", "Seat"];

const looks = [
  { title: "1867", kind: "merge", device: "a desktop", options: {} },
  {
    title: "1840",
    kind: "pay_dividend",
    device: "a phone in the dark",
    options: { ...PHONE, colorScheme: "dark" as const },
  },
];

for (const { title, kind, device, options } of looks) {
  test(`every tab of ${title} is accessible on ${device}`, async ({ stack, browse }) => {
    test.setTimeout(900_000);
    const ada = await stack.register("Ada");
    const game = await SeededGame.start(ada.api, { title, players: people(3) });
    expect(await game.playTo((offer) => offer.kind === kind)).toBeDefined();
    const page = await browse(ada, options);
    await page.goto(game.path);
    await expect(decisionOn(page).getByRole("button").last()).toBeVisible();
    await expectAccessible(page, ".game-decision");
    for (const tab of [...TABS, "Log"]) {
      await expect(await openTab(page, tab)).not.toBeEmpty();
      await savePictureIfWanted(page, `${title}-${tab}`);
      await expectAccessible(page, `[aria-label="${tab} view"]`);
    }
  });
}

test("the panels show the server's figures, and the log leads to a past position", async ({
  stack,
  browse,
}) => {
  const ada = await stack.register("Ada");
  const game = await SeededGame.start(ada.api, { title: "18MEX", players: people(3) });
  await game.playTo(({ kind }) => kind === "pay_dividend");
  const state = await game.state();
  const company = state?.companies.find(({ name }) => name === state.progress?.waiting?.company);
  const { name = "", price, cash = 0, position } = company ?? {};
  const page = await browse();
  await page.goto(game.path);
  await expect(decisionOn(page).getByRole("heading")).toHaveText(
    new RegExp(`^Waiting for .*${name}: Decide the dividend$`),
  );
  await expect(decisionOn(page).getByRole("button")).toHaveCount(0);

  const market = (await openTab(page, "Market")).getByRole("region", { name: "Stock market" });
  const row = market.getByRole("row").nth(position?.row ?? -1);
  const cell = row.getByRole("cell").nth(position?.column ?? -1);
  await expect(cell).toContainText(String(price));
  await expect(cell.getByRole("img", { name, exact: true })).toBeVisible();

  const charter = (await openTab(page, "Companies")).getByRole("article", { name, exact: true });
  await expect(charter).toContainText(`Cash$${cash.toLocaleString("en")}`);
  await expect(charter).toContainText("To act");

  const player = (await openTab(page, "Players")).getByRole("article", { name: "Ben" });
  await expect(player).toContainText(`Cash$${state?.players[1]?.cash}`);
  await expect(player).toContainText(`Worth$${state?.progress?.scores[1]?.toLocaleString("en")}`);

  const log = await openTab(page, "Log");
  const first = log.getByRole("button", { name: (await game.entry(1n))?.description }).first();
  await expect(first).toBeHidden();
  await log.getByRole("button", { name: "SR 1", exact: true }).click();
  await first.click();
  await expectPosition(page, 1);
  await expect(player).toContainText("No shares");
});

test("a bid is made by keyboard, only within its range, and the focus stays in the panel", async ({
  stack,
  browse,
}) => {
  const ada = await stack.register("Ada");
  const game = await SeededGame.start(ada.api, { title: "18MEX", players: people(3) });
  const offer = (await game.offers()).offers.findLast(({ amount }) => amount);
  const { min = 0, max = 0 } = offer?.amount ?? {};
  const page = await browse(ada);
  await page.goto(game.path);
  await page.getByTitle(offer?.description ?? "").press("Enter");
  const amount = decisionOn(page).getByRole("spinbutton");
  await expect(amount).toBeFocused();
  await expectAccessible(page, ".game-decision");

  await page.keyboard.type(`${max + 1}\n`);
  await expect(decisionOn(page).locator("input:invalid")).toBeVisible();
  await amount.fill(String(min + 7));
  await page.keyboard.press("Enter");
  await expectReady(page, 1n);
  await expect(page.getByRole("list", { name: "Bids" })).toHaveText(`Ada $${min + 7} leads`);
  await expect(decisionOn(page).getByRole("heading")).toBeFocused();
});

test("markup and SQL in chat and in names stay text", async ({ stack, browse }) => {
  const texts = [
    "<img src=x onerror=alert(1)><script>alert(2)</script> <b>bold</b> &amp;",
    "'); DROP TABLE game.games; --",
  ];
  const name = "<i>Eve</i>'; --";
  const ada = await stack.register("Ada");
  const players = [{ name }, ...people(1)];
  const { path } = await SeededGame.start(ada.api, { title: "1867", players });
  const [adas, watchers] = [await browse(ada), await browse()];
  await adas.goto(path);
  await watchers.goto(path);
  await openTab(adas, "Chat");
  const box = adas.getByRole("textbox", { name: "Message" });
  for (const text of texts) {
    await box.fill(text);
    await box.press("Enter");
    await expect(box).toHaveValue("");
  }

  await expect(watchers.getByRole("tab", { name: "Chat" })).toHaveText("Chat 2 new");
  const chat = await openTab(watchers, "Chat");
  await expect(chat.locator(".chat-text")).toHaveText(texts);
  await expect(chat.locator(".chat-text *, textarea")).toHaveCount(0);
  await expect(watchers.getByRole("tab", { name: "Chat" })).toHaveText("Chat");

  await openTab(adas, "Log");
  await expect(decisionOn(adas).getByRole("heading")).toContainText(name);
  await decisionOn(adas).getByRole("button", { name: "Pass" }).click();
  await expect(adas.getByRole("region", { name: "Moves" })).toContainText(`${name}: Pass`);
  await expect((await openTab(adas, "Players")).getByRole("heading", { name })).toBeVisible();
});
