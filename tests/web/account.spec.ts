import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";

test.use({ flags: { game: ["--webhook-hosts", "hooks.example.com"] } });

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const accountLink = (page: Page, name: string) =>
  page.getByRole("link", { name: `Account: ${name}` });

async function signIn(page: Page, name: string, password: string) {
  await page.getByLabel("Name").fill(name);
  await page.getByLabel("Password").fill(password);
  await press(page, "Sign in");
}

test("a visitor registers by keyboard, signs out, and signs in again", async ({ browse }) => {
  const page = await browse();
  await page.goto("/");
  await page.getByRole("link", { name: "Create an account" }).press("Enter");
  await expect(page.getByRole("main")).toBeFocused();
  await page.keyboard.press("Tab");
  await page.keyboard.type("Keyboard");
  await page.keyboard.press("Tab");
  await page.keyboard.type("eight letters\n");
  await accountLink(page, "Keyboard").click();
  await press(page, "Sign out");
  await expect(page.getByRole("link", { name: "Create an account" })).toBeVisible();

  await page.goto("/new");
  await signIn(page, "keyboard", "not the password");
  await expect(page.getByRole("alert")).toContainText(/password/i);
  await signIn(page, "keyboard", "eight letters");
  await expect(page.getByRole("heading", { name: "New game" })).toBeVisible();
});

test("a name that is taken is refused, and what was typed stays", async ({ stack, browse }) => {
  const { name } = await stack.register("Taken");
  const page = await browse();
  await page.goto("/register");
  await page.getByLabel("Name").fill(name);
  await page.getByLabel("Password").fill("eight letters");
  await press(page, "Create account");
  await expect(page.getByRole("alert")).toContainText(/name/i);
  await expect(page.getByLabel("Password")).toHaveValue("eight letters");
});

test("a new password signs the other browsers out", async ({ stack, browse }) => {
  const user = await stack.register("Mover");
  const other = await browse();
  await other.goto("/sign-in");
  await signIn(other, user.name, user.password);
  await expect(accountLink(other, user.name)).toBeVisible();

  const page = await browse(user);
  await page.goto("/account");
  await expect(page.getByText("Another session")).toBeVisible();
  await page.getByLabel("Present password").fill("not the password");
  await page.getByLabel("New password").fill("a better password");
  await press(page, "Change password");
  await expect(page.getByRole("alert")).toContainText(/password/i);
  await page.getByLabel("Present password").fill(user.password);
  await press(page, "Change password");
  await expect(page.getByText("Another session")).toBeHidden();

  await other.getByRole("link", { name: "Sign in", exact: true }).click();
  await signIn(other, user.name, "a better password");
  await expect(accountLink(other, user.name)).toBeVisible();
});

test("an API token is shown once, and works until it is revoked", async ({ stack, browse }) => {
  const user = await stack.register("Builder");
  const page = await browse(user);
  await page.goto("/account");
  await page.getByLabel("What it is for").fill("My bot");
  await press(page, "Create token");
  const token = await page.getByRole("dialog").getByRole("textbox").inputValue();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("button", { name: "Create token" })).toBeFocused();

  const bot = stack.connect(token);
  expect((await bot.accounts.getAccount({})).account?.name).toBe(user.name);
  await press(page, "Revoke");
  await expect(page.getByText("My bot")).toBeHidden();
  await expect(bot.accounts.getAccount({})).rejects.toThrow("unauthenticated");
});

test("a webhook must be on a host that the operator allows", async ({ stack, browse }) => {
  const page = await browse(await stack.register("Notified"));
  await page.goto("/account");
  await page.getByLabel("Webhook URL").fill("https://elsewhere.example.com/hook");
  await press(page, "Save");
  await expect(page.getByRole("alert")).toContainText(/host/i);
  await page.getByLabel("Webhook URL").fill("https://hooks.example.com/hook");
  await page.getByLabel("Service").selectOption("Slack");
  await press(page, "Save");
  await expect(page.getByText("Turn notices are on.")).toBeVisible();
  await page.reload();
  await expect(page.getByLabel("Webhook URL")).toHaveValue("https://hooks.example.com/hook");
  await expect(page.getByLabel("Service").locator(":checked")).toHaveText("Slack");
});

test("an account is deleted with its password", async ({ stack, browse }) => {
  const user = await stack.register("Leaver");
  const page = await browse(user);
  await page.goto("/account");
  await press(page, "Delete account");
  await page.getByLabel("Your password").fill(user.password);
  await press(page, "Delete for good");
  await page.getByRole("link", { name: "I have one" }).click();
  await signIn(page, user.name, user.password);
  await expect(page.getByRole("alert")).toContainText(/password/i);
});

test("an admin resets a password, gives the role and deletes", async ({ stack, browse }) => {
  const [admin, user] = [await stack.register("Admin", "admin"), await stack.register("Forgetful")];
  const theirs = await browse(user);
  await theirs.goto("/admin");
  await expect(theirs.getByText("This page is for admins.")).toBeVisible();

  const page = await browse(admin);
  await page.goto("/");
  await page.getByRole("link", { name: "Admin", exact: true }).click();
  const entry = page.getByRole("group", { name: user.name });
  await entry.getByRole("button", { name: "Make admin" }).click();
  await expect(entry.getByRole("button", { name: "Remove admin" })).toBeVisible();
  await entry.getByRole("button", { name: "Reset password" }).click();
  await theirs.goto(await page.getByLabel("Send them this link").inputValue());
  await theirs.getByLabel("New password").fill("one to remember");
  await press(theirs, "Set password");
  await expect(theirs.getByRole("heading", { name: "Lobby" })).toBeVisible();
  await expect(theirs.getByRole("link", { name: "Admin", exact: true })).toBeVisible();

  await press(page, "Close");
  await entry.getByRole("button", { name: "Delete" }).click();
  await page.getByLabel("Your password").fill(admin.password);
  await press(page, "Delete for good");
  await expect(entry).toBeHidden();
  await expect(theirs.getByRole("link", { name: "Sign in", exact: true })).toBeVisible();
});
