import { createContext, use } from "react";
import type { Action, Offer } from "../gen/railhead/v1/action_pb";
import type { Game, LogEntry } from "../gen/railhead/v1/game_pb";
import type { ChatMessage, StandingOrder } from "../gen/railhead/v1/table_pb";
import type { Components, GameState } from "../gen/railhead/v1/view_pb";
import type { Connection } from "./live/LiveGame";

/** All that the parts of the game page know. */
export interface GameContextValue {
  readonly components: Components;
  /** The game as it stands now: players, settings, clocks. */
  readonly game: Game;
  /** The state to draw: the present one, or the past one that the player has stepped to. */
  readonly state: GameState;
  /** The entry after which `state` stands. */
  readonly sequence: number;
  /** The past entry that the player has stepped to; not set while the page follows the game. */
  readonly at: number | undefined;
  /** Steps to the position after an entry, or with `undefined` back to the present. */
  readonly showPosition: (sequence: number | undefined) => void;
  /** What the player's own seats may do now. There are none in the past. */
  readonly offers: readonly Offer[];
  /** By sequence number, with entries that were taken back. It fills up as the page loads. */
  readonly log: readonly LogEntry[];
  readonly chat: readonly ChatMessage[];
  readonly yourSeats: readonly number[];
  readonly standingOrders: readonly StandingOrder[];
  readonly replaceableSeats: readonly number[];
  /** What to add to `Date.now()` to get the server's time. */
  readonly clockOffset: number;
  readonly connection: Connection;
  /** Whether a move is on its way, or the offers are about to be replaced. */
  readonly busy: boolean;
  /** Resolves to whether the move was made, and never rejects: the page shows any refusal. */
  readonly submit: (action: Action) => Promise<boolean>;
  /** For changes that add no log entry: a standing order, or chat in a finished game. */
  readonly refresh: () => Promise<void>;
  /** An amount in the title's currency. */
  readonly money: (amount: number) => string;
  readonly playerName: (seat: number) => string;
}

export const GameContext = createContext<GameContextValue | undefined>(undefined);

export function useGame(): GameContextValue {
  const value = use(GameContext);
  if (!value) throw new Error("useGame is for the parts of the game page");
  return value;
}
