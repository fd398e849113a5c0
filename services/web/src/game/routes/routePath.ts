// Reads a route's track off the board.

import type { TrainRoute } from "../../gen/railhead/v1/action_pb";
import { stopCircle, type Board } from "../map/drawing";
import { mapCurve, reversed, type Curve } from "../map/geometry/curve";
import { stopsOf } from "../map/geometry/ends";
import { distance, plus } from "../map/geometry/point";
import type { Place } from "../play/mapOffers";

export const samePlace = (a: Place | undefined, b: Place | undefined): boolean =>
  a !== undefined && a.hex === b?.hex && a.stop === b.stop;

/** Every stop that the route passes, in order. */
export function stopsOnRoute(board: Board, route: TrainRoute): Place[] {
  const stops: Place[] = route.start ? [{ hex: route.start.hex, stop: route.start.stop }] : [];
  for (const { hex, segment } of route.track) {
    const piece = board.get(hex)?.drawing.scene.face.segments[segment];
    const last = stops.at(-1);
    const ends = piece ? stopsOf(piece).map((stop) => ({ hex, stop })) : [];
    stops.push(...ends.filter((end) => !samePlace(end, last)));
  }
  return stops;
}

/** The route's track on the map, each piece in the direction of travel. */
export function curvesOfRoute(board: Board, route: TrainRoute): Curve[] {
  let reached = route.start && stopCircle(board, route.start)?.centre;
  return route.track.flatMap(({ hex, segment }) => {
    const { centre, drawing } = board.get(hex) ?? {};
    const local = drawing?.layout.track[segment];
    if (!centre || !local) return [];
    const curve = mapCurve(local, (point) => plus(centre, point));
    const backwards = reached && distance(reached, curve[3]) < distance(reached, curve[0]);
    const onward = backwards ? reversed(curve) : curve;
    reached = onward[3];
    return [onward];
  });
}
