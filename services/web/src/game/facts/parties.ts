import { Store } from "../../gen/railhead/v1/action_pb";
import type { Components, GameState } from "../../gen/railhead/v1/view_pb";
import type { Charter, Holder } from "./companies";

export const BANK: Holder = { case: "store", value: Store.BANK };
export const POOL: Holder = { case: "store", value: Store.POOL };
export const RESERVE: Holder = { case: "store", value: Store.RESERVE };
export const player = (seat: number): Holder => ({ case: "seat", value: seat });
export const company = (name: string): Holder => ({ case: "company", value: name });

const storeNames: Record<Store, string> = {
  [Store.UNSPECIFIED]: "",
  [Store.BANK]: "Bank",
  [Store.POOL]: "Pool",
  [Store.RESERVE]: "Reserved",
  [Store.BOX]: "Closed",
};

export function nameOf(holder: Holder | undefined, playerName: (seat: number) => string): string {
  if (holder?.case === "seat") return playerName(holder.value);
  return holder?.case === "store" ? storeNames[holder.value] : (holder?.value ?? "");
}

/** What players call the place of a company's unsold certificates. */
export function unsoldName(components: Components, charter?: Charter): string {
  if (charter?.print.kind === "municipal") return "Bank";
  return components.incrementalCapital ? "Treasury" : "IPO";
}

export function seatsInOrder({ playingOrder, players }: GameState): number[] {
  return playingOrder.length === players.length ? playingOrder : [...players.keys()];
}
