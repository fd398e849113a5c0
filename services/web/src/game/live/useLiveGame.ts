import { useEffect, useState, useSyncExternalStore } from "react";
import { api } from "../../api";
import { LiveGame, type LiveData } from "./LiveGame";

export function useLiveGame(gameId: string): [LiveData, LiveGame] {
  const [live] = useState(() => new LiveGame(api.games, gameId));

  // A browser has six connections to a host for all its tabs, so a hidden tab gives up its own.
  useEffect(() => {
    const follow = () => (document.hidden ? live.stop() : live.start());
    follow();
    document.addEventListener("visibilitychange", follow);
    addEventListener("online", follow);
    return () => {
      document.removeEventListener("visibilitychange", follow);
      removeEventListener("online", follow);
      live.stop();
    };
  }, [live]);

  return [useSyncExternalStore(live.subscribe, live.get), live];
}
