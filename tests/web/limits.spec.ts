import { expect, test } from "./support/fixtures";

test.use({ flags: { gateway: ["--requests-per-second", "1", "--request-burst", "20"] } });

test("requests that come too often are refused clearly, and only there", async ({
  stack,
  browse,
}) => {
  const page = await browse(await stack.register("Hasty"));
  await page.goto("/import");
  const file = { name: "game.json", mimeType: "application/json", buffer: Buffer.from("{}") };
  await expect(async () => {
    await page.evaluate(() => Promise.all(Array.from({ length: 20 }, (_, n) => fetch(`/?${n}`))));
    await page.getByLabel("choose a file").setInputFiles(file);
    await expect(page.getByRole("alert")).toHaveText(
      "Too many requests from your address. Try again in 1 s.",
      { timeout: 2_000 },
    );
  }).toPass({ timeout: 120_000 });

  const neighbours = await browse();
  await neighbours.goto("/sign-in");
  await expect(neighbours.getByRole("heading", { name: "Sign in" })).toBeVisible();
});

test("an oversized form is refused clearly", async ({ browse }) => {
  const page = await browse();
  await page.goto("/register");
  await page.getByLabel("Name").fill("x".repeat(70_000));
  await page.getByLabel("Password").fill("eight letters");
  await page.getByRole("button", { name: "Create account" }).click();
  await expect(page.getByRole("alert")).toHaveText("The request is too large: the most is 64 KiB.");
});
