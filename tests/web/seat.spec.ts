import { Expiry, UndoPolicy } from "../../services/web/src/gen/railhead/v1/table_pb";
import { decisionOn, expectReady, openTab } from "./support/controls";
import { expect, expectAccessible, test, type Stack, type User } from "./support/fixtures";
import { playFirstOffer } from "./support/scenes";
import { people, SeededGame, type GameRequest } from "./support/seededGame";

/** The opening sale of 18MEX, with Ada to act. Seating the other two has made entries 1 and 2. */
async function threeAtATable(stack: Stack, settings: GameRequest["settings"] = {}) {
  const ada = await stack.register("Ada");
  const ben = await stack.register("Ben");
  const cleo = await stack.register("Cleo");
  const players = [{ name: ada.name }, { name: "Second" }, { name: "Third" }];
  const { gameId, path } = await SeededGame.start(ada.api, { title: "18MEX", players, settings });
  for (const [index, { name }] of [ben, cleo].entries()) {
    const successor = { case: "accountName" as const, value: name };
    await ada.api.seats.replacePlayer({ gameId, requestId: name, seat: index + 1, successor });
  }
  return { ada, ben, cleo, gameId, path };
}

async function pass({ api }: User, gameId: string) {
  const game = new SeededGame(api, gameId);
  await game.play((await game.offers()).offers.find(({ kind }) => kind === "pass")?.action);
}

test("a player takes back their own move, until another has moved", async ({ stack, browse }) => {
  const { ada, ben, gameId, path } = await threeAtATable(stack);
  const page = await browse(ada);
  await page.goto(path);
  const undo = page.getByRole("button", { name: "Undo" });
  const buy = decisionOn(page).getByRole("button", { name: /^Buy / });
  await buy.click();
  await undo.click();
  await expect(page.locator("s", { hasText: `${ada.name}: Bid` })).toBeVisible();

  await buy.click();
  await expectReady(page, 5n);
  await playFirstOffer(ben, gameId);
  await expectReady(page, 6n);
  await expect(undo).toBeHidden();
});

test("an undo by consent waits for everybody, and one refusal ends it", async ({
  stack,
  browse,
}) => {
  const table = await threeAtATable(stack, { undo: UndoPolicy.BY_CONSENT });
  const { ada, ben, cleo, gameId, path } = table;
  await playFirstOffer(ada, gameId);
  await playFirstOffer(ben, gameId);
  const [adas, bens] = [await browse(ada), await browse(ben)];
  await adas.goto(path);
  await bens.goto(path);
  const request = bens.getByRole("group", { name: "Undo request" });

  await adas.getByRole("button", { name: "Undo" }).click();
  await adas.getByRole("button", { name: "Ask the others" }).click();
  await expect(request).toContainText(`${ada.name} asks to take back 2 moves`);
  await expectAccessible(bens, ".game-decision");
  await request.getByRole("button", { name: "Refuse" }).click();
  await expectReady(adas, 6n);
  await expect(adas.getByRole("group", { name: "Undo request" })).toBeHidden();

  // From the log this time, and back to after her own move.
  await adas.getByRole("button", { name: `${ada.name}: Bid` }).click();
  await adas.getByRole("button", { name: "Undo to here" }).click();
  await adas.getByRole("button", { name: "Ask the others" }).click();
  await request.getByRole("button", { name: "Allow the undo" }).click();
  await expect(request).toContainText(`Waiting for ${cleo.name}.`);
  const answer = { gameId, requestId: "yes", expectedSequence: 8n, seat: 2, agree: true };
  await cleo.api.seats.answerUndo(answer);
  await expect(bens.locator("s", { hasText: `${ben.name}: Bid` })).toBeVisible();
  await expect(bens.locator("s", { hasText: `${ada.name}: Bid` })).toBeHidden();
  await expect(decisionOn(bens).getByRole("button", { name: "Pass" })).toBeVisible();
});

test("a standing order passes for a player, and says why it stopped", async ({ stack, browse }) => {
  const { ada, ben, cleo, gameId, path } = await threeAtATable(stack);
  await playFirstOffer(ada, gameId);
  const page = await browse(cleo);
  await page.goto(path);
  await openTab(page, "Seat");
  await page.getByRole("button", { name: "Pass until something changes" }).click();
  const notice = page.getByRole("group", { name: "Standing order" });
  await expect(notice).toContainText("is on");
  await expect(page).not.toHaveTitle(/Your turn/);

  await pass(ben, gameId);
  await expect(await openTab(page, "Log")).toContainText(`${cleo.name}: Pass by standing order`);
  await playFirstOffer(ada, gameId);
  await pass(ben, gameId);
  await expect(notice).toContainText(`has stopped. ${ada.name}: `);
  await expect(page).toHaveTitle(/Your turn/);
  await expect(page.getByRole("status", { name: "Latest move" })).toContainText("Your turn: buy");
  await notice.getByRole("button", { name: "Dismiss" }).click();
  await expect(notice).toBeHidden();
});

test("a clock counts down by the server's time, whatever the device's", async ({
  stack,
  browse,
}) => {
  const live = { bankSeconds: 3000, incrementSeconds: 0 };
  const { ada, ben, path } = await threeAtATable(stack, {
    clock: { kind: { case: "live", value: live } },
  });
  const page = await browse(ada);
  await page.clock.setSystemTime(Date.now() + 5 * 3600_000);
  await page.goto(path);
  const clock = page.locator("header").getByRole("timer", { name: ada.name });
  await expect(clock).toHaveText(/^4\d:\d\d$/);
  await expect(clock).not.toHaveText(await clock.innerText());
  const seats = await openTab(page, "Seat");
  await expect(seats.getByRole("timer", { name: ben.name })).toHaveText("50:00");
});

test("the host replaces a player who is out of time", async ({ stack, browse }) => {
  const { ada, ben, gameId, path } = await threeAtATable(stack, {
    clock: { kind: { case: "live", value: { bankSeconds: 10 } }, onExpiry: Expiry.FLAG },
  });
  await playFirstOffer(ada, gameId);
  const page = await browse(ada);
  await page.goto(path);
  await expect(page.getByRole("timer", { name: ben.name })).toHaveText("Out of time");

  await openTab(page, "Seat");
  await page.getByRole("button", { name: `Replace ${ben.name}` }).click();
  await page.getByLabel("To", { exact: true }).selectOption("random");
  await page.getByRole("button", { name: "Give the seat" }).click();
  await expect(page.getByRole("dialog")).toBeHidden();
  const { game } = await ada.api.games.getGame({ gameId });
  expect(game?.players[1]).toMatchObject({ bot: "random", playedByServer: true });
});

test("a sandbox's seat goes to a friend, who can resign it", async ({ stack, browse }) => {
  const [host, friend] = [await stack.register("Host"), await stack.register("Friend")];
  const game = await SeededGame.start(host.api, { title: "18MEX", players: people(3) });
  const page = await browse(host);
  await page.goto(game.path);
  await openTab(page, "Seat");
  await page.getByRole("button", { name: "Hand over Ada" }).click();
  await page.getByLabel("Account name").fill("Nobody at all");
  await page.getByRole("button", { name: "Give the seat" }).click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("account");
  await page.getByLabel("Account name").fill(friend.name);
  await page.getByRole("button", { name: "Give the seat" }).click();
  await expect(decisionOn(page).getByRole("heading")).toContainText(`Waiting for ${friend.name}`);
  await expect(decisionOn(page).getByRole("button", { name: "Pass" })).toBeHidden();

  const friends = await browse(friend);
  await friends.goto(game.path);
  await openTab(friends, "Seat");
  await friends.getByRole("button", { name: "Resign" }).click();
  await friends.getByRole("button", { name: "Yes, resign" }).click();
  const seat = page.locator(".seat-list > li", { hasText: friend.name });
  await expect(seat).toContainText("Resigned");
});
