import type { Ref } from "react";
import { useGame } from "../context";
import { SeatBadges } from "../seat/SeatBadges";
import "./panels.css";

export function Standings({ headingRef }: { headingRef: Ref<HTMLHeadingElement> }) {
  const { game, log, money, playerName } = useGame();
  const { scores = [], places = [] } = game.progress ?? {};
  const ending = log.at(-1)?.events.find(({ what }) => what.case === "gameEnded");
  const best = Math.max(...scores, 1);
  return (
    <div className="standings panel-part">
      <h2 ref={headingRef} tabIndex={-1}>
        Final standings
      </h2>
      {ending && <p className="small muted">{ending.description}.</p>}
      <table className="ledger" aria-label="Final standings">
        <tbody>
          {[...places.entries()]
            .sort(([, a], [, b]) => a - b)
            .map(([seat, place]) => (
              <tr key={seat} className={place === 1 ? "is-winner" : undefined}>
                <td>{place}.</td>
                <th scope="row">
                  {playerName(seat)} <SeatBadges seat={seat} />
                  <span
                    className="standings-bar"
                    style={{ width: `${(100 * Math.max(scores[seat] ?? 0, 0)) / best}%` }}
                  />
                </th>
                <td className="figure">{money(scores[seat] ?? 0)}</td>
              </tr>
            ))}
        </tbody>
      </table>
    </div>
  );
}
