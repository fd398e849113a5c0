// Brings games to the positions that tests of the game page start from.

import type { Page } from "@playwright/test";
import { randomUUID } from "node:crypto";
import type { Action, Offer } from "../../../services/web/src/gen/railhead/v1/action_pb";
import { RouteHelp } from "../../../services/web/src/gen/railhead/v1/table_pb";
import { expect, type Api, type User } from "./fixtures";

/**
 * For a file that plays far through the API. Under the usual limits on calls, that passes only on a
 * machine which is slow enough.
 */
export const UNHURRIED = {
  game: ["--calls-per-second", "100000"],
  gateway: ["--request-burst", "100000"],
};

export const hexOn = (page: Page, name: string) => page.locator(`[data-hex="${name}"]`);

/** Waits until the page shows the position after an entry. */
export async function expectPosition(page: Page, sequence: number | bigint): Promise<void> {
  await expect(page.locator(".game")).toHaveAttribute("data-sequence", String(sequence));
}

const liking = ["run_trains", "lay_tile", "buy_train", "par", "buy_shares", "bid", "pass"];

/** A hot-seat game that is played through the API. */
export class StagedGame {
  /** By seat, those who have taken one over. */
  private readonly guests = new Map<number | undefined, Api>();

  constructor(
    readonly api: Api,
    readonly gameId: string,
  ) {}

  static async create(api: Api, title: string, routeHelp = RouteHelp.SUGGEST) {
    const players = [1, 2, 3].map((number) => ({ name: `Player ${number}` }));
    const request = { title, players, seed: 1n, keepSeatOrder: true, settings: { routeHelp } };
    const { game } = await api.games.createGame({ requestId: randomUUID(), ...request });
    return new StagedGame(api, game?.id ?? "");
  }

  get path(): string {
    return `/game/${this.gameId}`;
  }

  offers() {
    return this.api.games.listOffers({ gameId: this.gameId });
  }

  async giveSeat(seat: number | undefined, { name, api }: User) {
    const successor = { case: "accountName", value: name } as const;
    await this.api.seats.replacePlayer({
      gameId: this.gameId,
      requestId: randomUUID(),
      seat,
      successor,
    });
    this.guests.set(seat, api);
  }

  async play(action: Action | undefined) {
    const expectedSequence = (await this.offers()).sequence;
    const request = { gameId: this.gameId, requestId: randomUUID(), expectedSequence, action };
    return (await (this.guests.get(action?.seat) ?? this.api).games.submitAction(request)).entry;
  }

  /** Plays simple moves until a kind of move is offered, to a seat if one is given. Resolves to those offers. */
  async playUntil(kind: string, seat?: number): Promise<{ sequence: bigint; offers: Offer[] }> {
    for (;;) {
      const { sequence, offers } = await this.offers();
      const wanted = offers.filter((offer) => offer.kind === kind);
      if (wanted.length > 0 && (seat === undefined || seat === wanted[0]?.action?.seat))
        return { sequence, offers: wanted };
      const liked = liking.flatMap((each) => offers.filter((offer) => offer.kind === each));
      const offer = liked[0] ?? offers[0];
      if (!offer) throw new Error(`the game ended without an offer of ${kind}`);
      const run = offer.kind === "run_trains" && (await this.bestRoutes());
      await this.play((run || offer).action);
    }
  }

  bestRoutes() {
    return this.api.games.getBestRoutes({ gameId: this.gameId });
  }

  async state() {
    return (await this.api.games.getGame({ gameId: this.gameId })).state;
  }
}
