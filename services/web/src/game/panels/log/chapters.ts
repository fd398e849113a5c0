import type { Event } from "../../../gen/railhead/v1/event_pb";
import type { LogEntry } from "../../../gen/railhead/v1/game_pb";

/** The part of an entry that lies within one round. */
export interface Passage {
  readonly entry: LogEntry;
  /** Whether it begins with the entry's own move. If not, it goes on from the round before. */
  readonly opens: boolean;
  readonly events: readonly Event[];
}

export interface Chapter {
  readonly round: string;
  readonly passages: Passage[];
}

/** The log by round. A round comes twice if an undo led back into it. */
export function chaptersOf(log: readonly LogEntry[]): Chapter[] {
  const chapters: Chapter[] = [];
  const enter = (round: string) => {
    if (round !== chapters.at(-1)?.round) chapters.push({ round, passages: [] });
  };
  for (const entry of log) {
    if (chapters.length === 0 || entry.tableEvent?.what.case === "rewound") {
      enter(entry.progress?.round?.name ?? "");
    }
    let events: Event[] = [];
    chapters.at(-1)?.passages.push({ entry, opens: true, events });
    for (const event of entry.events) {
      if (event.what.case === "roundBegan") {
        enter(event.what.value.round?.name ?? "");
        events = [];
        chapters.at(-1)?.passages.push({ entry, opens: false, events });
      } else {
        events.push(event);
      }
    }
  }
  return chapters;
}

/** The sequence numbers of the moves that were taken back. */
export function takenBackIn(log: readonly LogEntry[]): Set<bigint> {
  const taken = new Set<bigint>();
  for (const { sequence, tableEvent } of log) {
    if (tableEvent?.what.case !== "rewound") continue;
    for (const entry of log.slice(Number(tableEvent.what.value.toSequence) + 1, Number(sequence))) {
      if (entry.action) taken.add(entry.sequence);
    }
  }
  return taken;
}
