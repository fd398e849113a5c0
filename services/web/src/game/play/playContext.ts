import { createContext, use } from "react";
import type { Offer, TrainRoute } from "../../gen/railhead/v1/action_pb";
import type { Board } from "../map/drawing";
import type { RouteEditor } from "../routes/useRouteEditor";
import type { Advice } from "./useAdvice";

export interface Choice {
  readonly hex: string;
  /** The lay that the map previews. */
  readonly lay: Offer | undefined;
  /** Its controls appear where it was made. */
  readonly madeIn: "map" | "panel";
}

/** Routes to show on a past position, in place of those that were run. */
export interface Exhibit {
  readonly sequence: number;
  readonly title: string;
  readonly routes: readonly TrainRoute[];
}

/** What the map and the decision panel share: the move in the making. */
export interface Play {
  readonly board: Board;
  readonly offersByHex: ReadonlyMap<string, readonly Offer[]>;
  readonly choice: Choice | undefined;
  /** Without a lay, it previews the first that is offered there. */
  readonly choose: (hex: string, madeIn: Choice["madeIn"], lay?: Offer) => void;
  readonly rotate: () => void;
  readonly cancel: () => void;
  /** The offer whose button has the pointer or the focus. */
  readonly considered: Offer | undefined;
  readonly consider: (offer: Offer | undefined) => void;
  readonly advice: Advice;
  /** Set while the player has trains to run. */
  readonly editor: RouteEditor | undefined;
  readonly showMap: () => void;
  readonly exhibit: Exhibit | undefined;
  readonly showExhibit: (exhibit: Exhibit) => void;
}

export const PlayContext = createContext<Play | undefined>(undefined);

export function usePlay(): Play {
  const value = use(PlayContext);
  if (!value) throw new Error("usePlay is for the parts of the game page");
  return value;
}
