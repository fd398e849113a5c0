import type { LogEntry } from "../../gen/railhead/v1/game_pb";

export interface Worth {
  /** The round at whose end it was counted, or "Start" or "Now". */
  readonly round: string;
  readonly sequence: number;
  /** By seat. */
  readonly scores: readonly number[];
}

export function worthByRound(entries: readonly LogEntry[]): Worth[] {
  const points: Worth[] = [];
  for (const entry of entries) {
    const sequence = Number(entry.sequence);
    const { scores = [], endReason, round } = entry.progress ?? {};
    if (sequence === 0) points.push({ round: "Start", sequence, scores });
    for (const { what } of entry.events) {
      if (what.case !== "roundEnded") continue;
      points.push({ round: what.value.round?.name ?? "", sequence, scores: what.value.netWorth });
    }
    if (sequence === 0 || entry !== entries.at(-1)) continue;
    // The final scores take the place of the last round's.
    if (endReason && points.at(-1)?.round === round?.name) points.pop();
    points.push({ round: endReason ? "End" : "Now", sequence, scores });
  }
  return points;
}
