import { useMemo } from "react";
import type { LogEntry } from "../../gen/railhead/v1/game_pb";
import { useGame } from "../context";
import { standingEntries } from "../live/standingEntries";

/** The entries that led to the position shown. */
export function useHistory(): LogEntry[] {
  const { log, sequence } = useGame();
  return useMemo(() => standingEntries(log, sequence), [log, sequence]);
}

/** Their events, from the latest back. */
export function* eventsBackwards(history: readonly LogEntry[]) {
  for (let index = history.length - 1; index >= 0; index--) {
    yield* history[index]?.events.toReversed() ?? [];
  }
}
