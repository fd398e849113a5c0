import type { LogEntry } from "../../gen/railhead/v1/game_pb";

export interface RoundStart {
  readonly name: string;
  /** The first entry after which the game stands in that round. */
  readonly sequence: number;
}

export function roundStarts(entries: readonly LogEntry[]): RoundStart[] {
  const starts: RoundStart[] = [];
  for (const { progress, sequence } of entries) {
    const name = progress?.round?.name ?? "";
    if (name !== starts.at(-1)?.name) starts.push({ name, sequence: Number(sequence) });
  }
  return starts;
}
