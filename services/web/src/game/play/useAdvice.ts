import { equals } from "@bufbuild/protobuf";
import { useQuery } from "@tanstack/react-query";
import { useMemo, useState } from "react";
import { api } from "../../api";
import { ActionSchema, type Offer } from "../../gen/railhead/v1/action_pb";
import { useGame } from "../context";
import { allowsRouteHelp } from "../routes/routeHelp";

const kinds = ["lay_tile", "place_station"];

export type Advice = ReturnType<typeof useAdvice>;

/** What each tile and station on offer would add to the best run, once the player has asked. */
export function useAdvice() {
  const { game, offers, sequence } = useGame();
  const [wanted, setWanted] = useState(false);
  const available = allowsRouteHelp(game) && offers.some(({ kind }) => kinds.includes(kind));
  const shown = wanted && available;
  const { data, error, isFetching } = useQuery({
    queryKey: ["advice", game.id, sequence],
    queryFn: ({ signal }) => api.games.getAdvice({ gameId: game.id, kinds }, { signal }),
    enabled: shown,
    staleTime: Infinity,
    gcTime: 0,
  });

  // In the server's order, which is the best first.
  const gains = useMemo(() => {
    const found = new Map<Offer, number>();
    if (!shown || Number(data?.sequence) !== sequence) return found;
    for (const { offer: advised, gain } of [...(data?.tiles ?? []), ...(data?.stations ?? [])]) {
      const offer = offers.find(
        ({ action }) => action && advised?.action && equals(ActionSchema, action, advised.action),
      );
      if (offer) found.set(offer, gain);
    }
    return found;
  }, [data, offers, sequence, shown]);

  return { available, shown, setWanted, gains, revenue: data?.revenue, error, isFetching };
}

/** The offer among these that gains most, if any gains. */
export function mostGainful(offers: readonly Offer[], gains: ReadonlyMap<Offer, number>) {
  const gain = (offer: Offer | undefined) => (offer && gains.get(offer)) ?? 0;
  return offers.reduce<Offer | undefined>(
    (best, offer) => (gain(offer) > gain(best) ? offer : best),
    undefined,
  );
}
