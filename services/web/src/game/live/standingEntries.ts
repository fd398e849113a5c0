import type { LogEntry } from "../../gen/railhead/v1/game_pb";

/** The entries that led to the position after entry `sequence`, without those taken back. */
export function standingEntries(log: readonly LogEntry[], sequence: number): LogEntry[] {
  const standing: LogEntry[] = [];
  for (let entry = log[Math.min(sequence, log.length - 1)]; entry;) {
    standing.push(entry);
    const what = entry.tableEvent?.what;
    entry = log[Number(what?.case === "rewound" ? what.value.toSequence : entry.sequence - 1n)];
  }
  return standing.reverse();
}
