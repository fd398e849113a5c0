import { useCommand } from "../api/useCommand";
import { FixtureState, type Fixture } from "../gen/railhead/v1/league_pb";
import { ReasonField, ScoreFields, scoresOf } from "../results/ScoreFields";
import { Button, Choice, Field } from "../ui";
import { ChangeButton, NameMenu, type SeasonProps } from "./ChangeButton";
import { startFixtures } from "./startFixtures";

export function FixtureControls({ league, season, fixture }: SeasonProps & { fixture: Fixture }) {
  const { run, busy } = useCommand();
  const { number, seats, state } = fixture;
  const shared = (label: string) => ({
    league,
    season,
    small: true,
    label,
    title: `${label}: fixture ${number}`,
  });
  const scheduled = state === FixtureState.SCHEDULED;
  const finished = state === FixtureState.FINISHED;
  const cancelled = state === FixtureState.CANCELLED;
  const players = seats.map(({ player }) => player);
  const scores = seats
    .filter(
      ({ forfeited, substitute, netWorth }) => !forfeited || substitute || netWorth !== undefined,
    )
    .map((seat) => ({ ...seat, player: seat.substitute || seat.player }));

  return (
    <div className="row">
      {scheduled && (
        <Button
          small
          busy={busy}
          onClick={() =>
            run(() => startFixtures({ league, season: season.number, fixtures: [number] }))
          }
        >
          Start game
        </Button>
      )}
      {(scheduled || (finished && !fixture.linked)) && (
        <ChangeButton
          {...shared(finished ? "Correct" : "Enter result")}
          change={(field) => ({
            case: "enterResult",
            value: { fixture: number, scores: scoresOf(scores, field), date: field("date") },
          })}
        >
          <ScoreFields
            scores={scores}
            placesOnly={finished && scores.every(({ netWorth }) => netWorth === undefined)}
          />
          <Field
            label="Date"
            name="date"
            type="date"
            defaultValue={fixture.date}
            hint={!finished && "Today, if empty."}
          />
          {finished && <ReasonField />}
        </ChangeButton>
      )}
      <details className="fixture-more">
        <summary className="small">More</summary>
        <div className="row">
          {!cancelled && (
            <ChangeButton
              {...shared("Forfeit")}
              change={(field, data) => ({
                case: "forfeit",
                value: { fixture: number, player: field("player"), undo: data.has("undo") },
              })}
            >
              <NameMenu label="Player" name="player" names={players} />
              {seats.some(({ forfeited }) => forfeited) && (
                <Choice name="undo" label="Take the forfeit back" />
              )}
              <ReasonField required={false} />
            </ChangeButton>
          )}
          {scheduled && (
            <>
              <ChangeButton
                {...shared("Substitute")}
                change={(field) => ({
                  case: "substitute",
                  value: {
                    fixture: number,
                    player: field("player"),
                    substitute: field("substitute"),
                  },
                })}
              >
                <NameMenu label="Player" name="player" names={players} />
                <Field
                  label="Played by"
                  name="substitute"
                  hint="Leave it empty if the player plays after all."
                />
              </ChangeButton>
              <ChangeButton
                {...shared("Link a result")}
                change={(field) => ({
                  case: "linkResult",
                  value: { fixture: number, sourceKey: resultKeyOf(field("key")) },
                })}
              >
                <Field
                  label="Stored result"
                  name="key"
                  required
                  hint="The link to its page under Stats, or its key."
                />
              </ChangeButton>
            </>
          )}
          <ChangeButton
            {...shared(cancelled ? "Reinstate" : scheduled ? "Cancel" : "Void")}
            submit="Go ahead"
            variant={cancelled ? "plain" : "danger"}
            change={(_, data) => ({
              case: "voidFixture",
              value: { fixture: number, cancel: scheduled || data.has("cancel") },
            })}
          >
            {!scheduled && !cancelled && (
              <Choice
                name="cancel"
                label="Cancel it too"
                hint="Otherwise it is to be played again."
              />
            )}
            <ReasonField />
          </ChangeButton>
        </div>
      </details>
    </div>
  );
}

function resultKeyOf(linkOrKey: string): string {
  return new URLSearchParams(linkOrKey.split("/stats/result?")[1]).get("key") ?? linkOrKey.trim();
}
