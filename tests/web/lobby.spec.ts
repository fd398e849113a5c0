import type { Page } from "@playwright/test";
import {
  Expiry,
  RouteHelp,
  UndoPolicy,
  Visibility,
} from "../../services/web/src/gen/railhead/v1/table_pb";
import { expect, PHONE, test } from "./support/fixtures";
import { openTable, playFirstOffer, startGame } from "./support/scenes";

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const choose = (page: Page, name: string | RegExp) => page.getByRole("radio", { name }).check();
const rack = (page: Page, name: string) => page.getByRole("region", { name, exact: true });

async function gameOn(page: Page): Promise<string> {
  await expect(page).toHaveURL(/\/game\//);
  return new URL(page.url()).pathname.replace("/game/", "");
}

test("friends meet at a private table, and all move on to its game", async ({ stack, browse }) => {
  const [host, invited] = [await stack.register("Host"), await stack.register("Invited")];
  const hosts = await browse(host);
  await hosts.goto("/");
  await hosts.getByRole("link", { name: "New game" }).click();
  await choose(hosts, "18MEX");
  await choose(hosts, "As on 18xx.games");
  await choose(hosts, "Private table");
  await choose(hosts, "Over days");
  await hosts.getByLabel("Hours a turn").fill("12");
  await hosts.getByLabel("When time runs out").selectOption("The player resigns");
  await hosts.getByLabel("Stop the clock at night").check();
  await hosts.getByLabel("Undo").selectOption("Any move, if all agree");
  await hosts.getByLabel("Route help").selectOption("The best routes must be run");
  await hosts.getByLabel("Name of the game").fill("Friday night");
  await press(hosts, "Open table");
  await expect(hosts.getByRole("button", { name: "Start game" })).toBeDisabled();
  const link = await hosts.getByLabel("Whoever has this link").inputValue();

  const newcomers = await browse(undefined, PHONE);
  await newcomers.goto(hosts.url());
  await expect(newcomers.getByText("you are not invited")).toBeVisible();
  await newcomers.goto(link);
  await expect(newcomers.getByText("23:00 to 08:00, Europe/Vienna")).toBeVisible();
  await newcomers.getByRole("link", { name: "Create an account to join" }).click();
  await newcomers.getByLabel("Name").fill("Newcomer");
  await newcomers.getByLabel("Password").fill("eight letters");
  await press(newcomers, "Create account");
  await press(newcomers, "Take a seat");
  await expect(rack(hosts, "Seats")).toContainText("Newcomer");

  const guests = await browse(invited);
  await guests.goto("/");
  await hosts.getByLabel("invite a player by name").fill("Nobody of that name");
  await press(hosts, "Invite");
  await expect(hosts.getByRole("alert")).toContainText(/account/i);
  await hosts.getByLabel("invite a player by name").fill(invited.name);
  await press(hosts, "Invite");
  await rack(guests, "Invitations").getByRole("link", { name: "Friday night" }).click();
  await press(guests, "Take a seat");

  await expect(hosts.getByText("Empty seat", { exact: true })).toHaveCount(1);
  await hosts.getByLabel("Draw the seats by lot").click();
  await press(hosts, "Move Newcomer up");
  await expect(hosts.getByRole("button", { name: `Move ${host.name} up` })).toBeVisible();
  await hosts.getByLabel("Empty seats").selectOption({ index: 1 });
  await press(hosts, "Start game");

  const gameId = await gameOn(hosts);
  expect([await gameOn(guests), await gameOn(newcomers)]).toEqual([gameId, gameId]);
  const { game } = await host.api.games.getGame({ gameId });
  expect(game?.players).toMatchObject([
    { name: "Newcomer" },
    { name: host.name },
    { name: invited.name },
    { playedByServer: true },
  ]);
  expect(game?.setup?.switches).not.toEqual([]);
  expect(game?.settings).toMatchObject({
    visibility: Visibility.PRIVATE,
    undo: UndoPolicy.BY_CONSENT,
    routeHelp: RouteHelp.ENFORCE,
    clock: { onExpiry: Expiry.FORFEIT, kind: { value: { hoursPerTurn: 12, quietFromHour: 23 } } },
  });
});

test("an open table is joined, left, cleared and closed", async ({ stack, browse }) => {
  const [host, guest] = [await stack.register("Host"), await stack.register("Guest")];
  const guests = await browse(guest);
  await guests.goto("/");
  const tableId = await openTable(host, [], { settings: { name: "All welcome" } });
  const enter = () => rack(guests, "Open tables").getByText("All welcome").click();
  await enter();
  await press(guests, "Take a seat");
  await press(guests, "Leave table");
  await enter();
  await press(guests, "Take a seat");

  const hosts = await browse(host);
  await hosts.goto(`/table/${tableId}`);
  await press(hosts, `Remove ${guest.name}`);
  await expect(guests.getByRole("button", { name: "Take a seat" })).toBeVisible();
  await press(hosts, "Close table");
  await hosts.getByRole("dialog").getByRole("button", { name: "Close table" }).click();
  await expect(hosts.getByRole("heading", { name: "Lobby" })).toBeVisible();
  await expect(guests.getByText("This table has been closed")).toBeVisible();
});

test("the lobby and the tab's title follow whose turn it is", async ({ stack, browse }) => {
  const first = await stack.register("First");
  const others = [await stack.register("Second"), await stack.register("Third")];
  const gameId = await startGame(first, others, { settings: { name: "Taking turns" } });
  const [page, visitors] = [await browse(others[0]), await browse()];
  await page.goto("/");
  await expect(rack(page, "Your games")).toContainText("Taking turns");
  await expect(page).toHaveTitle("Lobby · Railhead");
  await playFirstOffer(first, gameId);
  await expect(rack(page, "Your turn")).toContainText("Taking turns");
  await expect(page).toHaveTitle("(1) Lobby · Railhead");

  await visitors.goto("/");
  await rack(visitors, "Games to watch").getByText("Taking turns").click();
  expect(await gameOn(visitors)).toBe(gameId);
});

test("a hot-seat game starts at once, with its options and bots", async ({ stack, browse }) => {
  const user = await stack.register("Soloist");
  const page = await browse(user);
  await page.goto("/new");
  await choose(page, "18MEX");
  await page.getByRole("group", { name: "Optional rules" }).getByRole("checkbox").first().check();
  await choose(page, "Hot seat");
  await choose(page, /^3$/);
  await page.getByLabel("Seat 2", { exact: true }).fill(user.name);
  await page.getByLabel("Seat 3 Played by").selectOption({ index: 1 });
  await page.getByLabel("Keep this order").check();
  await choose(page, "Live");
  await press(page, "Start game");
  await expect(page.getByRole("alert")).toContainText(/name/i);
  await page.getByLabel("Seat 2", { exact: true }).clear();
  await press(page, "Start game");

  const { game, yourSeats } = await user.api.games.getGame({ gameId: await gameOn(page) });
  expect(game?.players.map(({ name }) => name)).toEqual([user.name, "Player 2", "Bot 3"]);
  expect(yourSeats).toEqual([0, 1]);
  expect(game?.setup?.options).toHaveLength(1);
  expect(game?.settings?.clock?.kind.value).toMatchObject({ bankSeconds: 45 * 60 });
});

test("markup and SQL in names stay text", async ({ stack, browse }) => {
  const host = await stack.register("<img src=x onerror=alert(1)>");
  const guest = await stack.register("'; DROP TABLE games; --");
  const name = "<script>alert(1)</script><b>bold</b>";
  await openTable(host, [guest], { settings: { name } });
  const page = await browse(await stack.register("Admin", "admin"));
  const expectNames = async () => {
    await expect(page.getByRole("main")).toContainText(host.name);
    await expect(page.getByRole("main")).toContainText(guest.name);
    await expect(page.getByRole("main").locator("img, script")).toHaveCount(0);
  };
  await page.goto("/");
  await expectNames();
  await page.getByRole("link", { name }).click();
  await expect(page).toHaveTitle(`${name} · Railhead`);
  await expectNames();
  await page.goto("/admin");
  await expectNames();
});

test("the lobby says when the game service is down, and recovers", async ({ stack, browse }) => {
  const user = await stack.register("Patient");
  const page = await browse(user);
  await page.goto("/");
  await expect(rack(page, "Your games")).toBeVisible();
  await stack.game.stop();
  await expect(page.getByRole("alert")).toContainText("game service cannot be reached");
  await stack.game.start();
  await expect(page.getByRole("alert")).toBeHidden();
  await expect(page.getByRole("link", { name: `Account: ${user.name}` })).toBeVisible();
});
