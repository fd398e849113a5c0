import { useState } from "react";
import { Choice, Field } from "../ui";
import type { FieldText } from "../ui/Form";

export interface Score {
  player: string;
  netWorth?: number;
  place?: number;
}

/** A net worth for each player, or else a place. `scoresOf` reads them. */
export function ScoreFields({ scores, placesOnly }: { scores: Score[]; placesOnly: boolean }) {
  const [byPlace, setByPlace] = useState(placesOnly);
  const measure = byPlace ? "place" : "netWorth";
  return (
    <>
      <div className="field-grid">
        {scores.map((score, index) => (
          <Field
            key={`${measure}${index}`}
            type="number"
            required
            min={byPlace ? 1 : -1e9}
            max={1e9}
            name={`${measure}${index}`}
            label={`${byPlace ? "Place" : "Net worth"} of ${score.player}`}
            defaultValue={byPlace ? score.place || undefined : score.netWorth}
          />
        ))}
      </div>
      <Choice
        label="Only the places are known"
        checked={byPlace}
        onChange={({ target }) => setByPlace(target.checked)}
      />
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
