import { GameStatus, type Game } from "../../gen/railhead/v1/game_pb";
import { RouteHelp } from "../../gen/railhead/v1/table_pb";

export function allowsRouteHelp({ settings, status }: Game): boolean {
  return settings?.routeHelp !== RouteHelp.OFF || status === GameStatus.FINISHED;
}

export function enforcesBestRun({ settings }: Game): boolean {
  return settings?.routeHelp === RouteHelp.ENFORCE || settings?.requireBestRun === true;
}
