import type { TrainRoute } from "../../gen/railhead/v1/action_pb";
import { useGame } from "../context";
import { stopTitle } from "../map/describe";
import { usePlay } from "../play/playContext";
import { RouteSwatch } from "./RouteLines";
import { stopsOnRoute } from "./routePath";

/** Says whose routes the map shows, and what each earned. */
export function RouteKey({ title, routes }: { title: string; routes: readonly TrainRoute[] }) {
  const { money } = useGame();
  const { board } = usePlay();
  const total = routes.reduce((sum, { revenue = 0 }) => sum + revenue, 0);
  return (
    <div role="group" aria-label="Routes shown" className="route-key">
      <strong>
        {title}: {money(total)}
      </strong>
      <ul>
        {routes.map((route, index) => (
          <li key={index}>
            <RouteSwatch index={index} /> <b>{route.train}</b> {money(route.revenue ?? 0)}
            <span className="visually-hidden">
              :{" "}
              {stopsOnRoute(board, route)
                .map((place) => stopTitle(board, place))
                .join(", ")}
            </span>
          </li>
        ))}
      </ul>
    </div>
  );
}
