import type { TrainRoute } from "../../gen/railhead/v1/action_pb";
import type { Event } from "../../gen/railhead/v1/event_pb";
import type { LogEntry } from "../../gen/railhead/v1/game_pb";

function hexChangedBy({ what }: Event): string | undefined {
  if (what.case === "tileLaid" || what.case === "tileRemoved") return what.value.hex;
  if (what.case === "stationPlaced" || what.case === "stationRemoved") return what.value.city?.hex;
  return undefined;
}

const beginsTurn = ({ what }: Event) => what.case === "turnBegan" || what.case === "roundBegan";

/** The hexes that changed in the last turn that changed any. */
export function lastBuilt(entries: readonly LogEntry[]): Set<string> {
  const hexes = new Set<string>();
  for (const { events } of entries.slice(1).reverse()) {
    for (const event of events.toReversed()) {
      if (beginsTurn(event) && hexes.size > 0) return hexes;
      const hex = hexChangedBy(event);
      if (hex) hexes.add(hex);
    }
  }
  return hexes;
}

export interface Run {
  readonly company: string;
  readonly routes: readonly TrainRoute[];
}

/** The run of the turn in which the last entry was made, while its track is unchanged. */
export function lastRun(entries: readonly LogEntry[]): Run | undefined {
  for (const entry of entries.toReversed()) {
    const { action, events } = entry;
    const outdated = events.some(
      ({ what }) => what.case === "tileLaid" || what.case === "tileRemoved",
    );
    if (outdated || (entry !== entries.at(-1) && events.some(beginsTurn))) return undefined;
    if (action?.move.case !== "runTrains") continue;
    const earned = events.flatMap(({ what }) => (what.case === "routeRan" ? [what.value] : []));
    const routes = action.move.value.routes.map((route, index) => ({
      ...route,
      revenue: route.revenue ?? earned[index]?.revenue,
    }));
    return routes.length > 0
      ? { company: earned[0]?.company ?? action.company, routes }
      : undefined;
  }
  return undefined;
}
