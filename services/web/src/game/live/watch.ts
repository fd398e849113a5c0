import { Code, type Client } from "@connectrpc/connect";
import { hasCode } from "../../api/errors";
import type { GameService, WatchGameResponse } from "../../gen/railhead/v1/game_pb";
import { backoff, pause } from "./backoff";

export type GameClient = Pick<
  Client<typeof GameService>,
  "getGame" | "listOffers" | "submitAction" | "watchGame"
>;

// The gateway sends an empty message on a quiet stream more often than this.
const LONGEST_SILENCE_MS = 60_000;

export interface Watcher {
  /** How many log entries and chat messages it has. */
  held(): { entries: number; messages: number };
  receive(news: WatchGameResponse): void;
  isOver(): boolean;
  lost(): void;
}

/** Whether asking again is pointless: the game is gone, or not the caller's to see. */
export function isFinal(error: unknown): boolean {
  const { NotFound, PermissionDenied, Unauthenticated, InvalidArgument, OutOfRange } = Code;
  return hasCode(error, NotFound, PermissionDenied, Unauthenticated, InvalidArgument, OutOfRange);
}

/** Follows a game over any number of connections, until it is over or the signal aborts. */
export async function watch(
  client: GameClient,
  gameId: string,
  watcher: Watcher,
  signal: AbortSignal,
): Promise<void> {
  for (let failures = 0; !signal.aborted; failures++) {
    const { entries, messages } = watcher.held();
    // Asks for the last entry again: its arrival shows that a quiet stream is open.
    const fromSequence = BigInt(Math.max(entries - 1, 0));
    const request = { gameId, fromSequence, fromMessage: BigInt(messages + 1) };
    const connection = new AbortController();
    const close = () => connection.abort();
    signal.addEventListener("abort", close);
    let silence = setTimeout(close, LONGEST_SILENCE_MS);
    try {
      for await (const news of client.watchGame(request, { signal: connection.signal })) {
        if (signal.aborted) return;
        clearTimeout(silence);
        silence = setTimeout(close, LONGEST_SILENCE_MS);
        failures = 0;
        watcher.receive(news);
      }
      if (watcher.isOver()) return;
    } catch (error) {
      if (isFinal(error)) throw error;
    } finally {
      clearTimeout(silence);
      signal.removeEventListener("abort", close);
    }
    if (signal.aborted) return;
    watcher.lost();
    await pause(backoff(failures), signal);
  }
}
