import { api } from "../../api";
import { useList, type List } from "../../api/useList";
import type { Account } from "../../gen/railhead/v1/account_pb";
import { GameStatus, type Game } from "../../gen/railhead/v1/game_pb";

const POLL_MS = 5_000;
const SLOW_POLL_MS = 30_000;

export function only<Item>(list: List<Item>, keep: (item: Item) => boolean): List<Item> {
  return { ...list, items: list.items?.filter(keep) };
}

/** A game played alone always waits for its player, and so is no reason to call them. */
function hasOtherPeople(game: Game, account: Account | undefined): boolean {
  return game.players.some((player) => !player.playedByServer && player.accountId !== account?.id);
}

/** It is kept fresh in a hidden tab too, whose title shows the count. */
export function useYourTurns(account: Account | undefined) {
  const list = useList({
    key: "your turns",
    fetchPage: (pageToken) => api.games.listGames({ myTurn: true, pageSize: 200, pageToken }),
    itemsOf: (page) => page.games,
    enabled: account !== undefined,
    pollMs: POLL_MS,
    pollWhileHidden: true,
  });
  return only(list, (game) => hasOtherPeople(game, account));
}

export function useGames(whose: "mine" | "all", status: GameStatus, enabled = true) {
  const active = status === GameStatus.ACTIVE;
  const mine = whose === "mine";
  const pageSize = active ? 24 : 6;
  return useList({
    key: `games ${whose} ${status}`,
    fetchPage: (pageToken) => api.games.listGames({ mine, status, pageSize, pageToken }),
    itemsOf: (page) => page.games,
    enabled,
    pollMs: active ? POLL_MS : SLOW_POLL_MS,
  });
}

export function useTables() {
  return useList({
    key: "tables",
    fetchPage: (pageToken) => api.lobby.listTables({ pageSize: 100, pageToken }),
    itemsOf: (page) => page.tables,
    pollMs: POLL_MS,
  });
}
