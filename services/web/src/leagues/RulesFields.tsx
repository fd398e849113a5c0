import { create } from "@bufbuild/protobuf";
import { useState } from "react";
import { useTitles } from "../api/useTitles";
import {
  ScoringKind,
  SeasonRulesSchema,
  TieBreak,
  type SeasonRules,
} from "../gen/railhead/v1/league_pb";
import { ClockSettingsSchema, TableSettingsSchema } from "../gen/railhead/v1/table_pb";
import { readable } from "../pages/wording";
import { Choice, Field, LinesField, SelectField } from "../ui";
import type { FieldText } from "../ui/Form";
import { linesOf } from "./lines";
import { TIE_BREAKS } from "./tieBreaks";

export const USUAL_RULES = create(SeasonRulesSchema, {
  tableSize: 4,
  gamesEach: 4,
  placePoints: [{ points: [10, 6, 3, 1] }],
  tieBreaks: [TieBreak.WINS, TieBreak.HEAD_TO_HEAD, TieBreak.SHARE_OF_WINNER],
  promoted: 2,
});

const tieBreakSlots = (rules: SeasonRules) => [
  ...Array(Math.max(4, rules.tieBreaks.length)).keys(),
];

function hoursOf({ settings }: SeasonRules): string {
  const clock = settings?.clock?.kind;
  return clock?.case === "asynchronous" ? `${clock.value.hoursPerTurn}` : "";
}

function TitleFields({ rules }: { rules: SeasonRules }) {
  const [typed, setTyped] = useState(rules.titles.map(({ name }) => name).join(", "));
  const hosted = useTitles().data?.titles ?? [];
  return (
    <>
      <Field
        label="Titles"
        name="titles"
        required
        hint={`With commas; the rounds take them in turn. These can be played here: ${hosted.map(({ name }) => name).join(", ")}.`}
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      {linesOf(typed, ",").map((title, index) => {
        const offered = hosted.find(({ name }) => name.toLowerCase() === title.toLowerCase());
        const before =
          rules.titles[index]?.name === title
            ? rules.titles[index]
            : rules.titles.find(({ name }) => name === title);
        return (
          offered?.options[0] && (
            <details key={`${index} ${title}`} className="small">
              <summary>Optional rules of {offered.name}</summary>
              {offered.options.map(({ name }) => (
                <Choice
                  key={name}
                  name={`options${index}`}
                  value={name}
                  label={readable(name)}
                  defaultChecked={before?.options.includes(name)}
                />
              ))}
            </details>
          )
        );
      })}
    </>
  );
}

/** `rulesOf` reads them. */
export function RulesFields({ rules }: { rules: SeasonRules }) {
  const number = (
    name: "tableSize" | "gamesEach" | "promoted" | "bestGames",
    label: string,
    min: number,
  ) => (
    <Field
      type="number"
      required
      min={min}
      max={999}
      name={name}
      label={label}
      defaultValue={rules[name]}
    />
  );
  return (
    <>
      <TitleFields rules={rules} />
      <div className="field-pair">
        {number("tableSize", "Players at a table", 2)}
        {number("gamesEach", "Games each", 1)}
        {number("promoted", "Promoted", 0)}
        <Field
          type="number"
          min={1}
          max={720}
          name="hours"
          label="Hours a turn"
          placeholder="No limit"
          defaultValue={hoursOf(rules)}
        />
      </div>
      <Choice
        name="rated"
        label="Count the games for ratings"
        defaultChecked={rules.settings?.rated}
      />
      <details>
        <summary>Scoring and tie-breaks</summary>
        <div className="stack">
          <SelectField name="scoring" label="Points" defaultValue={rules.scoring}>
            <option value={ScoringKind.PLACE_POINTS}>By place</option>
            <option value={ScoringKind.SHARE_OF_WINNER}>As a share of the winner's worth</option>
          </SelectField>
          <LinesField
            name="points"
            rows={2}
            label="Points for each place"
            hint="A line for each size of table."
            defaultValue={rules.placePoints.map(({ points }) => points.join(", ")).join("\n")}
          />
          <div className="field-pair">
            <Field
              type="number"
              required
              step="any"
              name="forfeitPoints"
              label="For a forfeit"
              defaultValue={rules.forfeitPoints}
            />
            {number("bestGames", "Best games (0: all)", 0)}
            {tieBreakSlots(rules).map((slot) => (
              <SelectField
                key={slot}
                name="tieBreaks"
                label={`Tie-break ${slot + 1}`}
                defaultValue={rules.tieBreaks[slot]}
              >
                {slot > 0 && <option value="">None</option>}
                {[...TIE_BREAKS].map(([value, text]) => (
                  <option key={value} value={value}>
                    {text}
                  </option>
                ))}
              </SelectField>
            ))}
          </div>
          <Choice
            name="fullRounds"
            label="Everybody plays in every round"
            hint="Even if that takes tables of another size."
            defaultChecked={rules.fullRounds}
          />
        </div>
      </details>
    </>
  );
}

function pointsOf(line: string): number[] {
  const points = linesOf(line, /[\s,]/).map(Number);
  if (points.some(Number.isNaN))
    throw new Error(`"${line}" is not a list of points, such as 10, 6, 3, 1`);
  return points;
}

/** What the form does not show stays as it was. */
export function rulesOf(before: SeasonRules, field: FieldText, data: FormData): SeasonRules {
  const settings = {
    ...(before.settings ?? create(TableSettingsSchema)),
    rated: data.has("rated"),
  };
  if (field("hours") !== hoursOf(before)) {
    const hoursPerTurn = Number(field("hours"));
    const old = settings.clock?.kind;
    const value = old?.case === "asynchronous" ? { ...old.value, hoursPerTurn } : { hoursPerTurn };
    const clock = {
      kind: { case: "asynchronous", value },
      onExpiry: settings.clock?.onExpiry,
    } as const;
    settings.clock = hoursPerTurn > 0 ? create(ClockSettingsSchema, clock) : undefined;
  }
  const texts = (name: string) => data.getAll(name).filter((value) => typeof value === "string");
  return create(SeasonRulesSchema, {
    titles: linesOf(field("titles"), ",").map((name, index) => ({
      name,
      options: texts(`options${index}`),
    })),
    settings,
    tableSize: Number(field("tableSize")),
    gamesEach: Number(field("gamesEach")),
    fullRounds: data.has("fullRounds"),
    scoring: Number(field("scoring")),
    placePoints: linesOf(field("points")).map((line) => ({ points: pointsOf(line) })),
    forfeitPoints: Number(field("forfeitPoints")),
    bestGames: Number(field("bestGames")),
    tieBreaks: texts("tieBreaks").filter(Boolean).map(Number),
    promoted: Number(field("promoted")),
  });
}
