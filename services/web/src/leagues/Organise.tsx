import { api } from "../api";
import { FixtureState, type League, type Season } from "../gen/railhead/v1/league_pb";
import { ReasonField } from "../results/ScoreFields";
import { FormButton } from "../shell/FormButton";
import { Section } from "../shell/Section";
import { Choice, Field, LinesField } from "../ui";
import { ChangeButton, NameMenu, type SeasonProps } from "./ChangeButton";
import { ImportSeason } from "./ImportSeason";
import { linesOf } from "./lines";
import { NewSeason } from "./NewSeason";
import { RulesFields, rulesOf, USUAL_RULES } from "./RulesFields";
import { startFixtures } from "./startFixtures";

const divisionsOf = ({ divisions }: Season) => divisions.map(({ name }) => name);

function GameButtons(props: SeasonProps) {
  const { league, season } = props;
  const waiting = season.fixtures.filter(({ state }) => state === FixtureState.SCHEDULED);
  const rounds = [...new Set(waiting.map(({ round }) => round))]
    .filter(Boolean)
    .sort((a, b) => a - b);
  const division = (
    <NameMenu label="Division" name="division" none="All" names={divisionsOf(season)} />
  );
  return (
    <div className="row">
      <ChangeButton
        {...props}
        label="Draw the schedule"
        submit="Draw"
        variant={season.fixtures[0] ? "plain" : "primary"}
        change={(field) => ({ case: "schedule", value: { division: field("division") } })}
      >
        <p>
          Opponents and seats are spread as evenly as can be found. It replaces a schedule that has
          not begun.
        </p>
        {division}
      </ChangeButton>
      {waiting[0] && (
        <FormButton
          label="Start games"
          submit="Start"
          action={(field) =>
            startFixtures({
              league,
              season: season.number,
              division: field("division"),
              round: Number(field("round")),
            })
          }
        >
          <p>
            Each player needs an account of the same name. Results count as soon as the games end.
          </p>
          <NameMenu label="Round" name="round" none="All" names={rounds.map(String)} />
          {division}
        </FormButton>
      )}
      <ChangeButton
        {...props}
        label="Add a fixture"
        change={(field) => ({
          case: "addFixture",
          value: { players: linesOf(field("players")), title: field("title") },
        })}
      >
        <LinesField
          label="Players"
          name="players"
          required
          hint="Of one division, one a line, in order of play."
        />
        <NameMenu
          label="Title"
          name="title"
          names={[...new Set(season.rules?.titles.map(({ name }) => name))]}
        />
      </ChangeButton>
    </div>
  );
}

function PlayerButtons(props: SeasonProps) {
  const player = (
    <NameMenu
      label="Player"
      name="player"
      names={props.season.divisions.flatMap(({ players }) => players).sort()}
    />
  );
  return (
    <div className="row">
      <ChangeButton
        {...props}
        label="Add or move a player"
        change={(field) => ({
          case: "placePlayer",
          value: { player: field("player"), division: field("division") },
        })}
      >
        <Field label="Player" name="player" required />
        <NameMenu label="Division" name="division" names={divisionsOf(props.season).reverse()} />
      </ChangeButton>
      <ChangeButton
        {...props}
        label="Withdraw a player"
        change={(field) => ({
          case: "withdraw",
          value: { player: field("player"), replacement: field("replacement") },
        })}
      >
        {player}
        <Field
          label="Replacement"
          name="replacement"
          hint="Takes over the fixtures that have not begun. Without one, those are forfeited."
        />
        <ReasonField required={false} />
      </ChangeButton>
      <ChangeButton
        {...props}
        label="Adjust points"
        change={(field) => ({
          case: "adjustPoints",
          value: { player: field("player"), points: Number(field("points")) },
        })}
      >
        {player}
        <Field
          label="Points to add"
          name="points"
          type="number"
          step="any"
          required
          hint="Negative for a penalty."
        />
        <ReasonField />
      </ChangeButton>
    </div>
  );
}

function OpenSeasonButtons(props: SeasonProps) {
  const { name, rules = USUAL_RULES } = props.season;
  return (
    <>
      <ChangeButton
        {...props}
        label="Rename"
        change={(field) => ({ case: "rename", value: field("name") })}
      >
        <Field label="Name" name="name" required maxLength={80} defaultValue={name} />
      </ChangeButton>
      <ChangeButton
        {...props}
        label="Change the rules"
        change={(field, data) => ({ case: "setRules", value: rulesOf(rules, field, data) })}
      >
        <RulesFields rules={rules} />
      </ChangeButton>
      <ChangeButton
        {...props}
        label="Close the season"
        submit="Close the season"
        change={(_, data) => ({ case: "close", value: { cancelUnplayed: data.has("cancel") } })}
      >
        <Choice name="cancel" label="Cancel the fixtures that have no result" />
      </ChangeButton>
    </>
  );
}

interface OrganiseProps {
  league: League;
  season: Season;
  organisers: string[];
}

export function Organise({ league, season, organisers }: OrganiseProps) {
  const props = { league: league.id, season };
  function update(name: string, wanted: string[]) {
    const addOrganisers = wanted.filter((each) => !organisers.includes(each));
    const removeOrganisers = organisers.filter((each) => !wanted.includes(each));
    return api.leagues.updateLeague({ league: league.id, name, addOrganisers, removeOrganisers });
  }
  return (
    <div className="stack">
      {!season.closed && (
        <>
          <Section title="Games" className="card">
            <GameButtons {...props} />
            <p className="small muted">
              Results, forfeits and substitutes are entered under Fixtures.
            </p>
          </Section>
          <Section title="Players" className="card">
            <PlayerButtons {...props} />
          </Section>
          <Section title="Results from a file" className="card">
            <ImportSeason {...props} />
          </Section>
        </>
      )}
      <Section title="Season and league" className="card">
        <div className="row">
          {season.closed && season.number === league.seasons.length && (
            <NewSeason league={league} rules={season.rules} />
          )}
          {season.closed ? (
            <ChangeButton
              {...props}
              label="Reopen the season"
              submit="Reopen"
              change={() => ({ case: "reopen", value: {} })}
            >
              <ReasonField required={false} />
            </ChangeButton>
          ) : (
            <OpenSeasonButtons {...props} />
          )}
          <FormButton
            label="Edit the league"
            action={(field) => update(field("name"), linesOf(field("organisers")))}
          >
            <Field label="Name" name="name" required maxLength={80} defaultValue={league.name} />
            <LinesField
              label="Organisers"
              name="organisers"
              hint="The names of their accounts, one a line."
              defaultValue={organisers.join("\n")}
            />
          </FormButton>
        </div>
      </Section>
    </div>
  );
}
