import { create } from "@bufbuild/protobuf";
import { RulesSource, type TitleSummary } from "../../gen/railhead/v1/game_pb";
import {
  ClockSettingsSchema,
  Expiry,
  RouteHelp,
  TableSettingsSchema,
  UndoPolicy,
  Visibility,
} from "../../gen/railhead/v1/table_pb";

export interface HotSeat {
  name: string;
  /** Empty for a person. */
  bot: string;
}

/** What the form for a new game holds. Numbers that are typed stay text until they are sent. */
export interface Draft {
  title: TitleSummary;
  players: number;
  options: string[];
  rules: RulesSource;
  company: "open" | "private" | "hotSeat";
  /** At least as many as the players. */
  hotSeats: HotSeat[];
  keepSeatOrder: boolean;
  rated: boolean;
  name: string;
  undo: UndoPolicy;
  routeHelp: RouteHelp;
  clock: "none" | "live" | "asynchronous";
  onExpiry: Expiry;
  bankMinutes: string;
  incrementSeconds: string;
  hoursPerTurn: string;
  quietHours: boolean;
  quietFromHour: number;
  quietUntilHour: number;
  timeZone: string;
}

export interface DraftProps {
  draft: Draft;
  change: (change: Partial<Draft>) => void;
}

const USUAL_PLAYERS = 4;

/** The part of a draft that depends on its title. */
export function forTitle(title: TitleSummary, players = USUAL_PLAYERS) {
  const allowed = Math.min(Math.max(players, title.minPlayers), title.maxPlayers);
  return { title, players: allowed, options: [] };
}

export function newDraft(title: TitleSummary, mostSeats: number, you: string): Draft {
  return {
    ...forTitle(title),
    rules: RulesSource.RULEBOOK,
    company: "open",
    hotSeats: Array.from({ length: mostSeats }, (_, seat) => ({ name: seat ? "" : you, bot: "" })),
    keepSeatOrder: false,
    rated: false,
    name: "",
    undo: UndoPolicy.OWN_LAST_MOVE,
    routeHelp: RouteHelp.SUGGEST,
    clock: "none",
    onExpiry: Expiry.FLAG,
    bankMinutes: "45",
    incrementSeconds: "20",
    hoursPerTurn: "24",
    quietHours: false,
    quietFromHour: 23,
    quietUntilHour: 8,
    timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
  };
}

export function usualSeatName({ bot }: HotSeat, seat: number): string {
  return `${bot ? "Bot" : "Player"} ${seat + 1}`;
}

export function seatHoldersOf(draft: Draft) {
  return draft.hotSeats.slice(0, draft.players).map((holder, seat) => ({
    name: holder.name.trim() || usualSeatName(holder, seat),
    bot: holder.bot,
    playedByServer: holder.bot !== "",
  }));
}

function clockOf(draft: Draft) {
  const { clock, onExpiry, quietFromHour, quietUntilHour, timeZone } = draft;
  if (clock === "none") return undefined;
  if (clock === "live") {
    const bankSeconds = Number(draft.bankMinutes) * 60;
    const value = { bankSeconds, incrementSeconds: Number(draft.incrementSeconds) };
    return create(ClockSettingsSchema, { kind: { case: clock, value }, onExpiry });
  }
  const quiet = draft.quietHours ? { quietFromHour, quietUntilHour, timeZone } : {};
  const value = { hoursPerTurn: Number(draft.hoursPerTurn), ...quiet };
  return create(ClockSettingsSchema, { kind: { case: clock, value }, onExpiry });
}

export function settingsOf(draft: Draft) {
  return create(TableSettingsSchema, {
    name: draft.name.trim(),
    visibility: draft.company === "open" ? Visibility.OPEN : Visibility.PRIVATE,
    undo: draft.undo,
    routeHelp: draft.routeHelp,
    clock: clockOf(draft),
    rated: draft.rated && draft.company !== "hotSeat",
  });
}
