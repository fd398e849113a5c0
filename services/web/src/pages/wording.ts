import { timestampDate, type Timestamp } from "@bufbuild/protobuf/wkt";
import { Expiry, RouteHelp, UndoPolicy, type ClockSettings } from "../gen/railhead/v1/table_pb";

export const UNDO_POLICIES = new Map([
  [UndoPolicy.OWN_LAST_MOVE, "Your own last move"],
  [UndoPolicy.BY_CONSENT, "Any move, if all agree"],
  [UndoPolicy.NEVER, "Never"],
]);

export const ROUTE_HELPS = new Map([
  [RouteHelp.SUGGEST, "Best routes and advice on request"],
  [RouteHelp.ENFORCE, "The best routes must be run"],
  [RouteHelp.OFF, "None until the game is over"],
]);

export const EXPIRIES = new Map([
  [Expiry.FLAG, "The host may replace the player"],
  [Expiry.AUTO_MOVE, "A bot finishes the turn"],
  [Expiry.FORFEIT, "The player resigns"],
  [Expiry.END_GAME, "The game ends at present worth"],
]);

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/** "Short game" for the server's "short_game". */
export function readable(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1).replaceAll(/[_-]/g, " ");
}

export function hourText(hour: number): string {
  return `${String(hour).padStart(2, "0")}:00`;
}

/** Empty without a clock. */
export function clockText(clock: ClockSettings | undefined): string {
  const kind = clock?.kind;
  if (kind?.case === "asynchronous") return `${count(kind.value.hoursPerTurn, "hour")} a turn`;
  if (kind?.case !== "live") return "";
  const { bankSeconds, incrementSeconds } = kind.value;
  const bank = bankSeconds % 60 === 0 ? `${bankSeconds / 60} min` : `${bankSeconds} s`;
  return incrementSeconds > 0 ? `${bank} + ${incrementSeconds} s a turn` : bank;
}

export function dateText(time: Timestamp | undefined): string {
  return time ? timestampDate(time).toLocaleDateString(undefined, { dateStyle: "medium" }) : "";
}

export function agoText(time: Timestamp | undefined, now = Date.now()): string {
  if (!time) return "";
  const minutes = Math.floor((now - timestampDate(time).getTime()) / 60_000);
  if (minutes < 1) return "just now";
  if (minutes < 60) return `${minutes} min ago`;
  if (minutes < 48 * 60) return `${count(Math.floor(minutes / 60), "hour")} ago`;
  return minutes < 30 * 24 * 60 ? `${Math.floor(minutes / (24 * 60))} days ago` : dateText(time);
}
