import { RulesSource, type TitleSummary } from "../../gen/railhead/v1/game_pb";
import { Choice, Rosette } from "../../ui";
import { Cards } from "./controls";
import { forTitle, type DraftProps } from "./draft";

export function TitleFields({ draft, change, titles }: DraftProps & { titles: TitleSummary[] }) {
  const { title, options } = draft;
  const toggle = (name: string, on: boolean) =>
    change({ options: on ? [...options, name] : options.filter((other) => other !== name) });
  return (
    <>
      <Cards
        label="Title"
        className="title-cards"
        value={title.name}
        onChange={(name) =>
          change(forTitle(titles.find((each) => each.name === name) ?? title, draft.players))
        }
        choices={titles.map(({ name, minPlayers, maxPlayers }) => ({
          value: name,
          title: (
            <>
              <Rosette text={name} />
              <span className="visually-hidden">{name}</span>
            </>
          ),
          note: `${minPlayers}–${maxPlayers} players`,
        }))}
      />
      {title.options.length > 0 && (
        <fieldset className="stack options">
          <legend>Optional rules</legend>
          {title.options.map(({ name, description }) => (
            <Choice
              key={name}
              label={description}
              checked={options.includes(name)}
              onChange={({ target }) => toggle(name, target.checked)}
            />
          ))}
        </fieldset>
      )}
      <Cards<RulesSource>
        label="Rules"
        value={draft.rules}
        onChange={(rules) => change({ rules })}
        choices={[
          { value: RulesSource.RULEBOOK, title: "The rulebook", note: "As printed." },
          {
            value: RulesSource.SITE,
            title: "As on 18xx.games",
            note: "The game can be exported and continued there.",
          },
        ]}
      />
      {title.siteSwitches.length > 0 && (
        <details className="small">
          <summary>Where the two differ</summary>
          <p className="muted">On 18xx.games:</p>
          <ul>
            {title.siteSwitches.map(({ name, description }) => (
              <li key={name}>{description}</li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}
