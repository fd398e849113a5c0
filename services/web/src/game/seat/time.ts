import { timestampMs } from "@bufbuild/protobuf/wkt";
import { GameStatus, type Game } from "../../gen/railhead/v1/game_pb";

/** The milliseconds that a seat has at the server's time `now`, if it has a clock. */
export function timeLeft(game: Game, seat: number, now: number): number | undefined {
  const { table, progress, status } = game;
  if (!table || status !== GameStatus.ACTIVE) return undefined;
  if (progress?.waiting?.seat === seat) {
    if (table.outOfTime) return 0;
    return table.deadline && Math.max(timestampMs(table.deadline) - now, 0);
  }
  const bank = table.bankMilliseconds[seat];
  return bank === undefined ? undefined : Math.max(Number(bank), 0);
}

/** "4:07" under an hour, then "3 h 20 min" and "2 d 5 h". */
export function durationText(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return `${Math.floor(hours / 24)} d ${hours % 24} h`;
  if (hours >= 1) return `${hours} h ${minutes % 60} min`;
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}
