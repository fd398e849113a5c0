import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api } from "../../../api";
import { Button, ErrorNotice } from "../../../ui";
import { useGame } from "../../context";
import { allowsRouteHelp } from "../../routes/routeHelp";

const MOST_LISTED = 5;

/** What each train would add to the company's next run, once the player has asked. */
export function TrainAdvice() {
  const { game, sequence, money } = useGame();
  const [wanted, setWanted] = useState(false);
  const { data, error } = useQuery({
    queryKey: ["train advice", game.id, sequence],
    queryFn: ({ signal }) =>
      api.games.getAdvice(
        { gameId: game.id, kinds: ["buy_train"], limit: MOST_LISTED },
        { signal },
      ),
    enabled: wanted,
    staleTime: Infinity,
    gcTime: 0,
  });
  if (!allowsRouteHelp(game)) return null;
  return (
    <div>
      <Button small aria-pressed={wanted} onClick={() => setWanted(!wanted)}>
        Advice
      </Button>
      {wanted && <ErrorNotice error={error} />}
      <div role="status">
        {wanted && !data && !error && "Working out the runs…"}
        {wanted && data && (
          <ul className="decision-list">
            <li>As things stand the next run earns {money(data.revenue)}.</li>
            {data.trains.map(({ offer, gain, notes }, index) => (
              <li key={index}>
                <b>{gain < 0 ? money(gain) : `+${money(gain)}`}</b> {offer?.description}{" "}
                {notes && <span className="muted">({notes})</span>}
              </li>
            ))}
          </ul>
        )}
      </div>
    </div>
  );
}
