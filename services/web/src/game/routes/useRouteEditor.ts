import { keepPreviousData, useQuery, useQueryClient } from "@tanstack/react-query";
import { api, errorMessage } from "../../api";
import type { TrainRoute } from "../../gen/railhead/v1/action_pb";
import { useGame } from "../context";
import { positionQuery } from "../history/useShownPosition";
import { standingEntries } from "../live/standingEntries";
import { stopTitle } from "../map/describe";
import { boardOf, type Board } from "../map/drawing";
import { successorOf } from "../map/scene";
import type { Place } from "../play/mapOffers";
import { usePositionState } from "../play/usePositionState";
import { enforcesBestRun } from "./routeHelp";
import { stopsOnRoute } from "./routePath";
import { routesByTrain, toggleStop } from "./sketches";

interface Draft {
  /** By train; not set while the best routes stand untouched. */
  readonly sketches: readonly (readonly Place[])[] | undefined;
  readonly active: number;
  /** Why the last click did nothing. */
  readonly hint?: string;
}

export type RouteEditor = NonNullable<ReturnType<typeof useRouteEditor>>;

const once = { staleTime: Infinity, gcTime: 0 };

function useTrace(enabled: boolean, routes: { train: string; stops: Place[] }[]) {
  const { game, sequence } = useGame();
  return useQuery({
    queryKey: ["trace", game.id, sequence, routes],
    queryFn: ({ signal }) => api.study.traceRun({ gameId: game.id, routes }, { signal }),
    enabled,
    placeholderData: keepPreviousData,
    ...once,
  });
}

/** The company's last run, with its stops as they are on the board now. */
function useLastRun(board: Board, company: string | undefined) {
  const { game, components, log, sequence } = useGame();
  const queries = useQueryClient();
  if (company === undefined) return undefined;
  const entry = standingEntries(log, sequence).findLast(
    ({ action }) => action?.company === company && action.move.case === "runTrains",
  );
  const move = entry?.action?.move;
  if (move?.case !== "runTrains" || move.value.routes.length === 0) return undefined;
  return async (trains: readonly string[]) => {
    const { state } = await queries.fetchQuery(positionQuery(game.id, Number(entry?.sequence) - 1));
    const then = state ? boardOf(components, state) : board;
    const kept = routesByTrain(trains, move.value.routes);
    // A new train takes over the route of one that has gone.
    const spare = move.value.routes.filter((route) => !kept.includes(route));
    return kept.map((own) => {
      const route = own ?? spare.pop();
      return (route ? stopsOnRoute(then, route) : []).map(({ hex, stop }) => {
        const [before, after] = [then, board].map((each) => each.get(hex)?.drawing.scene);
        return { hex, stop: before && after ? successorOf(stop, before, after) : stop };
      });
    });
  };
}

/** The run in the making, while the player has one to make. The server does all the checking. */
export function useRouteEditor(board: Board) {
  const { game, offers, sequence } = useGame();
  const offer = offers.find(({ kind }) => kind === "run_trains");
  const [held, setDraft] = usePositionState<Draft>();
  const draft = held ?? { sketches: enforcesBestRun(game) ? undefined : [], active: 0 };
  const lastRun = useLastRun(board, offer?.action?.company);
  const current = <Reply extends { sequence: bigint }>(reply: Reply | undefined) =>
    Number(reply?.sequence) === sequence ? reply : undefined;

  const roster = useTrace(offer !== undefined, []);
  const trains = current(roster.data)?.trains ?? [];
  const solver = useQuery({
    queryKey: ["best routes", game.id, sequence],
    queryFn: ({ signal }) => api.games.getBestRoutes({ gameId: game.id }, { signal }),
    enabled: offer !== undefined && !draft.sketches,
    ...once,
  });
  const best = draft.sketches ? undefined : current(solver.data);
  const bestMove = best?.action?.move;
  const bestRoutes = bestMove?.case === "runTrains" && routesByTrain(trains, bestMove.value.routes);
  const stopsOf = (route: TrainRoute | undefined) => (route ? stopsOnRoute(board, route) : []);
  const sketches = trains.map((_, index) =>
    bestRoutes ? stopsOf(bestRoutes[index]) : [...(draft.sketches?.[index] ?? [])],
  );
  const trace = useTrace(
    offer !== undefined && trains.length > 0,
    trains.map((train, index) => ({ train, stops: sketches[index] ?? [] })),
  );
  if (!offer) return undefined;

  const traced = current(trains.length > 0 ? trace.data : roster.data);
  const checked = trains.length > 0 && trace.isPlaceholderData ? undefined : traced;
  const { active } = draft;
  const joinable = checked?.routes[active];
  const redraw = (stops: readonly Place[]) =>
    setDraft({ active, sketches: sketches.with(active, [...stops]) });
  const solving = !draft.sketches && !best && !solver.error;
  const error = (draft.sketches ? null : solver.error) ?? roster.error ?? trace.error;
  return {
    trains: trains.map((train, index) => ({
      train,
      stops: sketches[index] ?? [],
      route: bestRoutes ? bestRoutes[index] : traced?.routes[index]?.route,
      fault: best ? "" : (traced?.routes[index]?.fault ?? ""),
    })),
    active,
    /** The stops that can go on either end of the active train's route. */
    joinable: [...(joinable?.nextStops ?? []), ...(joinable?.previousStops ?? [])],
    /** Set once the run is checked and legal. */
    action: draft.sketches ? checked?.action : best?.action,
    revenue: (best ?? traced)?.revenue ?? 0,
    best,
    solving,
    problem: error ? errorMessage(error) : (draft.hint ?? (best ? "" : (traced?.fault ?? ""))),
    activate: (index: number) => setDraft({ sketches: draft.sketches, active: index }),
    toggle(place: Place) {
      const stops = toggleStop(sketches[active] ?? [], place, joinable);
      const hint = `${stopTitle(board, place)} cannot be joined to this route. The stops that can are ringed.`;
      if (stops) redraw(stops);
      else setDraft({ ...draft, hint });
    },
    clear: () => redraw([]),
    clearAll: () => setDraft({ active: 0, sketches: [] }),
    findBest: () => {
      setDraft({ active, sketches: undefined });
      if (solver.error) void solver.refetch();
    },
    repeatLast:
      lastRun &&
      (() =>
        void lastRun(trains).then(
          (last) => setDraft({ active, sketches: last }),
          (failure: unknown) => setDraft({ ...draft, hint: errorMessage(failure) }),
        )),
  };
}
