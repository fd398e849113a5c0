import { expect, test } from "./support/fixtures";
import { exportedGame } from "./support/scenes";

const asFile = (buffer: Buffer) => ({ name: "game.json", mimeType: "application/json", buffer });

test("a file dropped on the page becomes a game to play on", async ({ stack, browse }) => {
  const file = await exportedGame(await stack.register("Exporter"), ["Ann", "Ben", "Cy"]);
  const user = await stack.register("Importer");
  const page = await browse(user);
  await page.goto("/");
  await page.getByRole("link", { name: "Import a game" }).click();
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "game.json"));
    return transfer;
  }, file.toString());
  await page.getByText("Drop the file here").dispatchEvent("drop", { dataTransfer });

  await expect(page).toHaveURL(/\/game\//);
  const { games } = await user.api.games.listGames({ mine: true });
  expect(games).toMatchObject([{ imported: true, sequence: 1n }]);
  expect(page.url()).toContain(games[0]?.id);
});

test("a file that is no game, or too large, is refused clearly", async ({ stack, browse }) => {
  const page = await browse(await stack.register("Importer"));
  await page.goto("/import");
  const chooser = page.getByLabel("choose a file");
  await chooser.setInputFiles(asFile(Buffer.from("a shopping list")));
  await expect(page.getByRole("alert")).toContainText("JSON");
  await chooser.setInputFiles(asFile(Buffer.alloc(12 << 20, " ")));
  await expect(page.getByRole("alert")).toHaveText("The request is too large: the most is 8 MiB.");
});
