import type { Action_Bid } from "../../../gen/railhead/v1/action_pb";
import type { LogEntry } from "../../../gen/railhead/v1/game_pb";
import { eventsBackwards } from "../../facts/useHistory";

export type Lot = Action_Bid["lot"];

export const sameLot = (a: Lot | undefined, b: Lot | undefined) =>
  a?.case === b?.case && a?.value === b?.value;

export interface Bidding {
  readonly lot: Lot;
  /** Each bidder's last word, the latest first. One who has passed has no amount. */
  readonly words: readonly { seat: number; amount?: number }[];
}

/** The auction under way, where one lot is up at a time: the state does not hold its bids. */
export function biddingIn(history: readonly LogEntry[]): Bidding | undefined {
  const heard: { seat: number; amount?: number }[] = [];
  let bidding: Bidding | undefined;
  for (const { what } of eventsBackwards(history)) {
    const sold =
      what.case === "cashMoved" &&
      what.value.to?.who.case === "store" &&
      ["private", "starting_package"].includes(what.value.reason);
    if (sold || what.case === "companyFounded" || what.case === "roundBegan") break;
    if (what.case !== "playerPassed" && what.case !== "bidPlaced") continue;
    const { seat } = what.value;
    const bid = what.case === "bidPlaced" ? what.value.bid : undefined;
    if (bid && bidding && !sameLot(bid.lot, bidding.lot)) break;
    if (!heard.some((word) => word.seat === seat)) heard.push({ seat, amount: bid?.amount });
    // Passes before the first bid need not be final, and so are left out.
    if (bid) bidding = { lot: bid.lot, words: [...heard] };
  }
  return bidding;
}
