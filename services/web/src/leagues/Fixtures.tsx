import { Link } from "wouter";
import { useSession } from "../api";
import { FixtureState, type Fixture } from "../gen/railhead/v1/league_pb";
import { gamePath, playerPath, resultPath } from "../report/links";
import { Section } from "../shell/Section";
import { useQueryString } from "../shell/useQueryString";
import { Filters, FlagFilter, MenuFilter, named } from "../stats/filters";
import type { SeasonProps } from "./ChangeButton";
import { FixtureControls } from "./FixtureControls";

const STATES = new Map([
  [FixtureState.SCHEDULED, "To play"],
  [FixtureState.PLAYING, "Under way"],
  [FixtureState.FINISHED, "Finished"],
  [FixtureState.WALKOVER, "Walkover"],
  [FixtureState.CANCELLED, "Cancelled"],
]);

const isOpen = ({ state }: Fixture) =>
  state === FixtureState.SCHEDULED || state === FixtureState.PLAYING;

function Seats({ fixture }: { fixture: Fixture }) {
  const own = useSession().account?.name;
  const scored = fixture.seats.some(({ points }) => points !== undefined);
  return (
    <table className="ledger fixture-seats">
      <thead className={scored ? undefined : "visually-hidden"}>
        <tr>
          <th scope="col">Player, by seat</th>
          {scored &&
            ["Worth", "Place", "Points"].map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
        </tr>
      </thead>
      <tbody>
        {fixture.seats.map(({ player, substitute, forfeited, place, netWorth, points }) => (
          <tr key={player} className={place === 1 ? "fixture-winner" : undefined}>
            <td>
              <Link href={playerPath(player)}>
                <bdi>{player}</bdi>
              </Link>{" "}
              {player === own && <span className="badge">You</span>}
              {forfeited && <span className="badge">Forfeit</span>}
              {substitute && <span className="muted"> played by {substitute}</span>}
            </td>
            {scored &&
              [netWorth, place || undefined, points].map((figure, index) => (
                <td key={index}>{figure?.toLocaleString("en", { maximumFractionDigits: 2 })}</td>
              ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Fixtures({ league, season, editable }: SeasonProps & { editable: boolean }) {
  const { get } = useQueryString();
  if (season.fixtures.length === 0) return <p className="muted">There is no schedule yet.</p>;
  const fixtures = season.fixtures.filter(
    (fixture) =>
      (!get("player") ||
        fixture.seats.some((seat) => [seat.player, seat.substitute].includes(get("player")))) &&
      (!get("open") || isOpen(fixture)),
  );
  const players = season.divisions.flatMap((division) => division.players).sort();
  return (
    <div className="stack page-parts">
      <Filters>
        <MenuFilter name="player" label="Player" choices={[["", "Everybody"], ...named(players)]} />
        <FlagFilter name="open" label="Only those without a result" />
      </Filters>
      {fixtures.length === 0 && <p className="muted">No fixture matches.</p>}
      {season.divisions.map(({ name, balance }) => {
        const own = fixtures.filter(({ division }) => division === name);
        return (
          own.length > 0 && (
            <Section key={name} title={name}>
              <p className="small muted">{balance}</p>
              <div className="fixtures">
                {own.map((fixture) => (
                  <article
                    key={fixture.number}
                    className="card stack"
                    aria-label={`Fixture ${fixture.number}`}
                  >
                    <div className="row spread">
                      <h3>
                        {fixture.number}. {fixture.title}
                      </h3>
                      <span
                        className={
                          fixture.state === FixtureState.PLAYING ? "badge badge-attention" : "badge"
                        }
                      >
                        {STATES.get(fixture.state)}
                      </span>
                    </div>
                    <p className="row small muted">
                      {[
                        fixture.round > 0 && `Round ${fixture.round}`,
                        fixture.date,
                        fixture.corrected && "corrected",
                      ]
                        .filter(Boolean)
                        .join(", ")}
                      {fixture.gameId && <Link href={gamePath(fixture.gameId)}>Game</Link>}
                      {fixture.sourceKey && (
                        <Link href={resultPath(fixture.sourceKey)}>Result</Link>
                      )}
                    </p>
                    <Seats fixture={fixture} />
                    {editable && (
                      <FixtureControls league={league} season={season} fixture={fixture} />
                    )}
                  </article>
                ))}
              </div>
            </Section>
          )
        );
      })}
    </div>
  );
}
