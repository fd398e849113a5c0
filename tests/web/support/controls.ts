// Makes moves as a player does, through the decision panel.

import { toJson } from "@bufbuild/protobuf";
import type { Locator, Page } from "@playwright/test";
import { rangeOf, withAmount } from "../../../services/web/src/game/decisions/offers";
import {
  ActionSchema,
  type Action,
  type Offer,
} from "../../../services/web/src/gen/railhead/v1/action_pb";
import { expect } from "./fixtures";
import type { SeededGame } from "./seededGame";

export const decisionOn = (page: Page) => page.locator("section[aria-label=Decision]");

export async function openTab(page: Page, name: string): Promise<Locator> {
  await page.locator("[role=tab]", { hasText: name }).click();
  return page.locator(`[aria-label="${name} view"]`);
}

/** Waits until the page offers the moves that follow an entry. */
export async function expectReady(page: Page, sequence: bigint): Promise<void> {
  const ready = page.locator(`.game[data-sequence="${sequence}"] > [aria-busy=false]`);
  await expect(ready).toBeAttached();
}

/** One step above the least, which shows that the amount control works. */
function amountFor(offer: Offer): number | undefined {
  const range = rangeOf(offer);
  return range && Math.min(range.min + range.step, range.max);
}

async function enterAmount(form: Locator, amount: number) {
  await form.getByRole("spinbutton").fill(String(amount));
  await form.locator("[type=submit]").click();
}

async function useListedOffer(panel: Locator, offer: Offer) {
  const button = panel.getByTitle(offer.description, { exact: true });
  const form = panel.getByLabel(offer.description, { exact: true }).and(panel.locator("form"));
  if ((await button.or(form).count()) === 0) {
    const move = offer.action?.move;
    const name = move?.case === "par" && `Found ${move.value.company}`;
    await (
      name ? panel.getByLabel(name, { exact: true }) : panel.locator(".asides > summary")
    ).click();
    await button.waitFor();
  }
  const amount = amountFor(offer);
  if (amount !== undefined) {
    if (!(await form.isVisible())) await button.click();
    return enterAmount(form, amount);
  }
  const isGrave = (await button.getAttribute("aria-haspopup")) === "dialog";
  await button.click();
  if (isGrave) await panel.getByRole("button", { name: "Yes, do it" }).click();
}

async function useControls(panel: Locator, offer: Offer, { move }: Action) {
  const button = (name: string | RegExp) => panel.getByRole("button", { name });
  switch (move.case) {
    case "pass":
      return panel.locator(".decision-pass").click();
    case "layTile": {
      const { hex, tile, rotation, power } = move.value;
      await panel.getByLabel("Hex", { exact: true }).selectOption(hex);
      const choice = button(
        new RegExp(`^Tile ${tile}\\b${power ? ` with ${power}` : "(?! with)"}`),
      );
      if ((await choice.getAttribute("aria-pressed")) !== "true") await choice.click();
      const turned = button(`Rotation ${rotation}:`);
      if ((await turned.getAttribute("aria-pressed")) !== "true") await turned.click();
      return button(/^Lay tile/).click();
    }
    case "placeStation":
    case "removeMarker":
      return panel.getByRole("button", { name: offer.description, exact: true }).click();
    case "buyStation": {
      const { seller, city } = move.value;
      const form = panel.locator("form", { hasText: `station of ${seller} in ${city?.hex}` });
      return enterAmount(form, amountFor(offer) ?? move.value.price);
    }
    case "runTrains":
      await button("Best routes").click();
      await expect(panel.getByText(/No run earns more|The best found/)).toBeVisible();
      return button(/^Run for/).click();
    case "assignTrains":
      for (const select of await panel.getByRole("combobox").all()) {
        const label = await select.evaluate((own: HTMLSelectElement) => own.labels[0]?.textContent);
        const wanted = move.value.assignments.find(({ line }) => `Line ${line}` === label);
        await select.selectOption({ value: wanted?.train ?? "" });
      }
      return useListedOffer(panel, offer);
    default:
      return useListedOffer(panel, offer);
  }
}

/** Makes an offer's move on the page, and checks that the server's log has that very move. */
export async function playOnPage(page: Page, game: SeededGame, sequence: bigint, offer: Offer) {
  if (!offer.action) throw new Error("the offer has no action");
  await expectReady(page, sequence);
  await useControls(decisionOn(page), offer, offer.action);
  await expect(page.locator(".game")).not.toHaveAttribute("data-sequence", String(sequence));

  const made = (await game.entry(sequence + 1n))?.action;
  const amount = amountFor(offer);
  const meant = amount === undefined ? offer.action : withAmount(offer.action, amount);
  if (offer.kind === "run_trains") expect(made?.move.case).toBe("runTrains");
  else expect(made && toJson(ActionSchema, made)).toEqual(toJson(ActionSchema, meant));
}
