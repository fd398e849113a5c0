import { timestampDate } from "@bufbuild/protobuf/wkt";
import { Link } from "wouter";
import type { GameResult } from "../gen/railhead/v1/statistics_pb";
import { playerPath } from "../report/links";

/** As the archive counts it: 2026-12-31. */
export function dayOf({ finishTime }: GameResult): string {
  return finishTime ? timestampDate(finishTime).toISOString().slice(0, 10) : "";
}

export function Badges({ result }: { result: GameResult }) {
  const badges = { Rated: result.rated, Corrected: result.corrected, Void: result.voided };
  return Object.entries(badges).map(
    ([badge, earned]) =>
      earned && (
        <span key={badge} className="badge">
          {badge}
        </span>
      ),
  );
}

export function Finishers({ result }: { result: GameResult }) {
  return (
    <ol className="finishers">
      {result.placings
        .toSorted((first, second) => first.place - second.place)
        .map(({ seat, place, player, bot, netWorth }) => (
          <li key={seat}>
            {place}.{" "}
            {bot ? (
              <bdi>{player}</bdi>
            ) : (
              <Link href={playerPath(player)}>
                <bdi>{player}</bdi>
              </Link>
            )}{" "}
            {!result.placesOnly && <span className="muted">{netWorth.toLocaleString("en")}</span>}
          </li>
        ))}
    </ol>
  );
}
