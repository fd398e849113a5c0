import { api } from "../api";
import type { League, SeasonRules } from "../gen/railhead/v1/league_pb";
import { FormButton } from "../shell/FormButton";
import { useQueryString } from "../shell/useQueryString";
import { Field, LinesField } from "../ui";
import type { FieldText } from "../ui/Form";
import { linesOf } from "./lines";
import { RulesFields, rulesOf, USUAL_RULES } from "./RulesFields";

export function NewSeason({
  league,
  rules = USUAL_RULES,
}: {
  league: League;
  rules?: SeasonRules;
}) {
  const { set } = useQueryString();
  const first = league.seasons.length === 0;
  async function send(field: FieldText, requestId: string, data: FormData) {
    await api.leagues.createSeason({
      league: league.id,
      requestId,
      name: field("name"),
      rules: rulesOf(rules, field, data),
      divisions: linesOf(field("players"), /\n\s*\n/).map((block) => ({ players: linesOf(block) })),
      leavers: linesOf(field("leavers")),
      newcomers: linesOf(field("newcomers")),
      tieOrder: linesOf(field("tieOrder")),
    });
    set({ season: "", tab: "organise" });
  }
  return (
    <FormButton
      label={first ? "First season" : "Next season"}
      submit="Create season"
      variant="primary"
      action={send}
    >
      <Field
        label="Name"
        name="name"
        maxLength={80}
        placeholder={`Season ${league.seasons.length + 1}`}
      />
      {first ? (
        <LinesField
          label="Players"
          name="players"
          rows={8}
          hint="One a line, the top division first. A blank line starts the next division."
        />
      ) : (
        <>
          <p className="small muted">
            The divisions follow from the last standings, by promotion and relegation.
          </p>
          <div className="field-pair">
            <LinesField label="Leavers" name="leavers" hint="One a line." />
            <LinesField label="Newcomers" name="newcomers" hint="They join the lowest division." />
          </div>
          <LinesField
            label="Order of tied players"
            name="tieOrder"
            rows={2}
            hint="Best first. Needed only for a tie across a line of promotion."
          />
        </>
      )}
      <RulesFields rules={rules} />
    </FormButton>
  );
}
