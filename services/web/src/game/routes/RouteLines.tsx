import type { TrainRoute } from "../../gen/railhead/v1/action_pb";
import type { Board } from "../map/drawing";
import { pathOf } from "../map/geometry/curve";
import { plus, svgPoint } from "../map/geometry/point";
import type { Place } from "../play/mapOffers";
import { curvesOfRoute, stopsOnRoute } from "./routePath";
import "./routes.css";
import { routeStyle } from "./routeStyles";

export interface DrawnRoute {
  readonly route: TrainRoute | undefined;
  /** Of a route in the making, which may lack track. */
  readonly stops?: readonly Place[];
}

function Line({ path, index }: { path: string; index: number }) {
  const { colour, dashes } = routeStyle(index);
  return (
    <>
      <path className="route-line" d={path} stroke={colour} />
      {dashes && <path className="route-dashes" d={path} strokeDasharray={dashes} />}
    </>
  );
}

/** A rim in the route's colour, to lie under a stop. */
function Rim({ board, place, index }: { board: Board; place: Place; index: number }) {
  const { centre, drawing } = board.get(place.hex) ?? {};
  const stop = drawing?.layout.stops[place.stop];
  if (!centre || !stop || stop.discs.length === 0) return null;
  return (
    <path
      className="route-rim"
      d={`M${stop.discs.map((disc) => svgPoint(plus(centre, disc))).join("L")}Z`}
      stroke={routeStyle(index).colour}
      strokeWidth={2 * stop.discRadius + 8}
    />
  );
}

export function RouteLines({ board, routes }: { board: Board; routes: readonly DrawnRoute[] }) {
  const paths = routes.map(({ route }) => (route ? pathOf(curvesOfRoute(board, route)) : ""));
  return (
    <g className="routes">
      {paths.map((path, index) => path && <path key={index} className="route-bed" d={path} />)}
      {routes.map(({ route, stops }, index) =>
        (stops ?? (route ? stopsOnRoute(board, route) : [])).map((place, key) => (
          <Rim key={`${index}/${key}`} board={board} place={place} index={index} />
        )),
      )}
      {paths.map((path, index) => path && <Line key={index} path={path} index={index} />)}
    </g>
  );
}

/** A length of a route's line, for lists. */
export function RouteSwatch({ index }: { index: number }) {
  return (
    <svg className="route-swatch" viewBox="0 -6 46 12" width={38} height={10} aria-hidden>
      <Line path="M5,0H41" index={index} />
    </svg>
  );
}
