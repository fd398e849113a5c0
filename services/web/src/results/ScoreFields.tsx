import { useState } from "react";
import { Field, SelectField } from "../ui";
import type { FieldText } from "../ui/Form";

export interface Score {
  player: string;
  netWorth?: number;
  place?: number;
}

const MEASURES = {
  "Net worths": ["netWorth"],
  Places: ["place"],
  "Both; the places decide": ["netWorth", "place"],
} as const;

/** A resignation or a settled tie gives places that do not follow from the worths. */
function measuresOf(scores: Score[], placesOnly: boolean): keyof typeof MEASURES {
  if (placesOnly) return "Places";
  const ahead = (worth = 0) => scores.filter(({ netWorth = 0 }) => netWorth > worth).length;
  const follow = scores.every(({ place, netWorth }) => !place || place === ahead(netWorth) + 1);
  return follow ? "Net worths" : "Both; the places decide";
}

/** `scoresOf` reads them. */
export function ScoreFields({ scores, placesOnly }: { scores: Score[]; placesOnly: boolean }) {
  const [known, setKnown] = useState(measuresOf(scores, placesOnly));
  return (
    <>
      <SelectField
        label="Scores"
        value={known}
        onChange={({ target }) => setKnown(target.value as typeof known)}
      >
        {Object.keys(MEASURES).map((text) => (
          <option key={text}>{text}</option>
        ))}
      </SelectField>
      <div className="field-pair">
        {scores.map((score, index) =>
          MEASURES[known].map((measure) => (
            <Field
              key={`${measure}${index}`}
              type="number"
              required
              min={measure === "place" ? 1 : -1e9}
              max={1e9}
              name={`${measure}${index}`}
              label={`${measure === "place" ? "Place" : "Net worth"} of ${score.player}`}
              defaultValue={measure === "place" ? score.place || undefined : score.netWorth}
            />
          )),
        )}
      </div>
    </>
  );
}

export function scoresOf(scores: Score[], field: FieldText): Score[] {
  const number = (name: string) => (field(name) === "" ? undefined : Number(field(name)));
  return scores.map(({ player }, index) => ({
    player,
    netWorth: number(`netWorth${index}`),
    place: number(`place${index}`),
  }));
}

export function ReasonField({ required = true }: { required?: boolean }) {
  return (
    <Field
      label="Reason"
      name="reason"
      required={required}
      maxLength={250}
      hint="Anybody can read it in the list of changes."
    />
  );
}
