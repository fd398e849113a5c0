import { Visibility } from "../../services/web/src/gen/railhead/v1/table_pb";
import { expect, test, type Stack } from "./support/fixtures";
import { inspector, LOOKS } from "./support/looks";
import { openTable, startGame } from "./support/scenes";

/** A lobby with something in each of its lists. */
async function busyEvening(stack: Stack) {
  const ada = await stack.register("Ada", "admin");
  const ben = await stack.register("Ben");
  const long = await stack.register("Wilhelmina_Featherstonehaugh");
  const clock = { kind: { case: "asynchronous", value: { hoursPerTurn: 24 } } } as const;
  await startGame(ada, [ben, long], { settings: { name: "Friday night", clock } });
  await startGame(ben, [ada, long], { title: "1849" });
  await startGame(ben, [long], { title: "1840", seats: 2 });
  const invitation = await openTable(ben, [], { title: "1861", seats: 4 });
  await ben.api.lobby.inviteToTable({ tableId: invitation, accountName: ada.name });
  await openTable(long, [ben], { title: "1867", seats: 5 });
  const settings = { clock, visibility: Visibility.PRIVATE };
  const tableId = await openTable(ada, [long], { seats: 4, settings });
  await ada.api.lobby.inviteToTable({ tableId, accountName: ben.name });
  await ada.api.lobby.arrangeTable({ tableId, players: [ada.name, long.name] });
  await ada.api.accounts.createApiToken({ label: "My bot" });
  return { ada, tableId, invitation };
}

for (const [look, options] of Object.entries(LOOKS)) {
  test(`every page is accessible: ${look}`, async ({ stack, browse }) => {
    test.slow();
    const { check, visit } = inspector(look);
    const { ada, tableId, invitation } = await busyEvening(stack);

    const visitors = await browse(undefined, options);
    await visit(visitors, "/", "welcome", "Games to watch");
    await visit(visitors, "/register", "register", "Create account");
    await visit(visitors, "/reset", "reset", "Reset code");
    await visit(visitors, `/table/${invitation}`, "table-visitor", "Sign in to join");
    await visit(visitors, "/nowhere", "not-found", "End of the line");
    await visitors.goto("/sign-in");
    await visitors.getByLabel("Name").fill(ada.name);
    await visitors.getByLabel("Password").fill("not the password");
    await visitors.keyboard.press("Enter");
    await expect(visitors.getByRole("alert")).toBeVisible();
    await check(visitors, "sign-in", "Sign in");

    const page = await browse(ada, options);
    await visit(page, "/", "lobby", "Games to watch");
    await visit(page, `/table/${tableId}`, "table", "Fill with");
    await visit(page, "/import", "import", "Drop the file");
    await visit(page, "/account", "account", "My bot");
    await visit(page, "/admin", "admin", "Make admin");
    await page.getByRole("button", { name: "Reset password" }).first().click();
    await check(page, "dialog", "Send them this link");
    await page.goto("/new");
    await page.getByRole("radio", { name: "Hot seat" }).check();
    await page.getByRole("radio", { name: "Over days" }).check();
    await page.getByLabel("Stop the clock at night").check();
    await check(page, "new-game", "Time zone");
  });
}

test("the theme follows the system until it is switched, and is remembered", async ({ browse }) => {
  const page = await browse(undefined, { colorScheme: "dark" });
  await page.goto("/");
  const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  const darkMode = page.getByRole("button", { name: "Dark mode" });
  await expect(darkMode).toHaveAttribute("aria-pressed", "true");
  const dark = await paper();
  await darkMode.click();
  await page.reload();
  await expect(darkMode).toHaveAttribute("aria-pressed", "false");
  expect(await paper()).not.toBe(dark);
});
