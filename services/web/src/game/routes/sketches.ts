// Routes in the making: for each train, the stops that the player has chosen.

import type { TrainRoute } from "../../gen/railhead/v1/action_pb";
import type { Place } from "../play/mapOffers";
import { samePlace } from "./routePath";

export interface Joinable {
  readonly nextStops: readonly Place[];
  readonly previousStops: readonly Place[];
}

/**
 * The sketch after a click on a stop. One that it has is taken off with all beyond it, and a new
 * one goes on the end that it joins. If it is known to join neither, there is no result.
 */
export function toggleStop(
  stops: readonly Place[],
  { hex, stop }: Place,
  joinable: Joinable | undefined,
): Place[] | undefined {
  const place = { hex, stop };
  const isHere = (other: Place) => samePlace(other, place);
  const index = stops.findIndex(isHere);
  if (index === 0) return stops.slice(1);
  if (index > 0) return stops.slice(0, index);
  if (!joinable || joinable.nextStops.some(isHere)) return [...stops, place];
  return joinable.previousStops.some(isHere) ? [place, ...stops] : undefined;
}

/** For each train, a route of its type. Routes for trains that are not there are left out. */
export function routesByTrain(trains: readonly string[], routes: readonly TrainRoute[]) {
  const left = [...routes];
  return trains.map((train) => {
    const index = left.findIndex((route) => route.train === train);
    return index < 0 ? undefined : left.splice(index, 1)[0];
  });
}
