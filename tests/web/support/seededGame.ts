import { expect } from "@playwright/test";
import { randomUUID } from "node:crypto";
import type { Offer } from "../../../services/web/src/gen/railhead/v1/action_pb";
import type { Api } from "./fixtures";
import { StagedGame } from "./positions";

export type GameRequest = Parameters<Api["games"]["createGame"]>[0];

/** How likely each kind of move is to be picked. A kind that is left out has 1. */
export type Taste = Readonly<Record<string, number>>;

/** It gets companies running, and so brings a game forward. */
export const BUILDER: Taste = {
  pass: 20,
  bid: 12,
  par: 40,
  buy_shares: 300,
  lay_tile: 300,
  place_station: 60,
  buy_train: 100,
  merge: 60,
  choose: 20,
};

export const people = (count: number) =>
  ["Ada", "Ben", "Cleo", "Dev", "Edda", "Finn"].slice(0, count).map((name) => ({ name }));

export const bots = (count: number) =>
  Array.from({ length: count }, (_, index) => ({
    name: `Bot ${index + 1}`,
    bot: "random",
    playedByServer: true,
  }));

/** A hot-seat game whose moves are picked by chance, and alike in every run. */
export class SeededGame extends StagedGame {
  private chance = 1;

  static async start(api: Api, request: GameRequest): Promise<SeededGame> {
    const defaults = { requestId: randomUUID(), seed: 1n, keepSeatOrder: true };
    const { game } = await api.games.createGame(Object.assign(defaults, request));
    const started = new SeededGame(api, game?.id ?? "");
    started.chance = Number(defaults.seed) * 7919;
    return started;
  }

  private draw<Item>(items: readonly Item[], weightOf: (item: Item) => number): Item {
    this.chance = (this.chance * 48271) % 2147483647;
    const total = items.reduce((sum, item) => sum + weightOf(item), 0);
    let ticket = (this.chance / 2147483647) * total;
    const drawn = items.find((item) => (ticket -= weightOf(item)) <= 0);
    if (drawn === undefined) throw new Error("there is nothing to pick from");
    return drawn;
  }

  /** Draws a kind, and then an offer of it: mostly a plain one that furthers a company. */
  async pick(offers: readonly Offer[], taste: Taste): Promise<Offer> {
    const kinds = [...new Set(offers.map(({ kind }) => kind))];
    const needsDeal = (kind: string) =>
      kind === "buy_train" && offers.every((offer) => offer.kind !== kind || offer.amount);
    const kind = this.draw(kinds, (each) => (needsDeal(each) ? 1 : (taste[each] ?? 1)));
    const own = offers.filter((offer) => offer.kind === kind);
    const companies = kind === "buy_shares" ? (await this.state())?.companies : [];
    return this.draw(own, ({ action, amount }) => {
      const move = action?.move;
      if (move?.case !== "buyShares") return amount ? 1 : 30;
      const status = companies?.find(({ name }) => name === move.value.company)?.status;
      return status === "founded" ? 30 : 1;
    });
  }

  /** Waits for the server's bots. There are no offers once the game is over. */
  async nextDecision() {
    const { yourSeats } = await this.api.games.getGame({ gameId: this.gameId });
    let listed = await this.offers();
    const isOurs = () => !listed.waiting || yourSeats.includes(listed.waiting.seat);
    if (!isOurs()) {
      const ask = async () => ((listed = await this.offers()), isOurs());
      await expect.poll(ask, { intervals: [25, 50, 100] }).toBe(true);
    }
    const offers = listed.offers.filter(({ action }) => yourSeats.includes(action?.seat ?? -1));
    return { ...listed, offers };
  }

  async playOffer(offer: Offer): Promise<void> {
    await this.play((offer.kind === "run_trains" ? await this.bestRoutes() : offer).action);
  }

  /** Plays on until an offer is wanted, which it gives, or to the end of the game. */
  async playTo(wanted: (offer: Offer) => boolean, taste: Taste = BUILDER) {
    for (;;) {
      const { sequence, waiting, offers } = await this.offers();
      if (!waiting) return undefined;
      const offer = offers.findLast(wanted);
      if (offer) return { sequence, offer };
      const own = offers.filter(({ action }) => action?.seat === waiting.seat);
      await this.playOffer(await this.pick(own, taste));
    }
  }

  async entry(sequence: bigint) {
    const request = { gameId: this.gameId, fromSequence: sequence, stopWhenCaughtUp: true };
    const entries = [];
    for await (const { entry } of this.api.games.watchGame(request)) entries.push(entry);
    return entries.find((entry) => entry?.sequence === sequence);
  }
}
