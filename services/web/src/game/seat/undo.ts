import { GameStatus, type Game, type LogEntry } from "../../gen/railhead/v1/game_pb";
import { UndoPolicy } from "../../gen/railhead/v1/table_pb";
import { standingEntries } from "../live/standingEntries";

export function hasOtherPeople(game: Game, yourSeats: readonly number[]): boolean {
  return game.players.some(
    ({ playedByServer, resigned }, seat) =>
      !playedByServer && !resigned && !yourSeats.includes(seat),
  );
}

/** The moves that stand now, oldest first. */
export function standingMoves(log: readonly LogEntry[]): LogEntry[] {
  return standingEntries(log, log.length - 1).filter(({ action }) => action);
}

export interface UndoPlan {
  readonly seat: number;
  readonly toSequence: bigint;
  readonly moves: readonly LogEntry[];
  readonly needsConsent: boolean;
}

/**
 * An undo back to an entry, or else to before the player's last move, where the game's policy
 * seems to allow it. The server has the last word.
 */
export function planUndo(
  game: Game,
  log: readonly LogEntry[],
  yourSeats: readonly number[],
  to?: number,
): UndoPlan | undefined {
  const policy = game.settings?.undo;
  const closed = game.status !== GameStatus.ACTIVE || policy === UndoPolicy.NEVER;
  const [firstSeat] = yourSeats;
  if (closed || game.table?.undoRequest || firstSeat === undefined) return undefined;

  const isOwn = ({ madeBy, action }: LogEntry) => !madeBy && yourSeats.includes(action?.seat ?? -1);
  const standing = standingMoves(log);
  const first =
    to === undefined
      ? standing.findLastIndex(isOwn)
      : standing.findIndex(({ sequence }) => sequence > to);
  const earliest = standing[first];
  // A position that was itself taken back cannot be returned to.
  if (!earliest || (to !== undefined && log[to]?.action && standing[first - 1] !== log[to])) {
    return undefined;
  }

  const moves = standing.slice(first);
  const shared = hasOtherPeople(game, yourSeats);
  const needsConsent = shared && policy === UndoPolicy.BY_CONSENT;
  const allOwn = isOwn(earliest) && moves.every((move) => move.madeBy || isOwn(move));
  if (shared && !needsConsent && !allOwn) return undefined;
  return {
    seat: isOwn(earliest) ? (earliest.action?.seat ?? firstSeat) : firstSeat,
    toSequence: standing[first - 1]?.sequence ?? 0n,
    moves,
    needsConsent,
  };
}
