import { useState } from "react";
import { api } from "../api";
import { queryClient } from "../api/queries";
import { DateOrder } from "../gen/railhead/v1/archive_pb";
import type { ImportSeasonResultsResponse } from "../gen/railhead/v1/league_pb";
import { count } from "../pages/wording";
import { Faults, FileDefaults, fileOf, ResultsFileField } from "../results/ResultsFile";
import { Choice, Form } from "../ui";
import type { FieldText } from "../ui/Form";
import type { SeasonProps } from "./ChangeButton";

export function ImportSeason({ league, season }: SeasonProps) {
  const [outcome, setOutcome] = useState<ImportSeasonResultsResponse>();
  async function send(field: FieldText, data: FormData) {
    setOutcome(undefined);
    const order: DateOrder = Number(field("dateOrder"));
    const choices = {
      defaultTitle: field("title"),
      defaultDate: field("date"),
      dayFirst: order ? order === DateOrder.DAY_FIRST : undefined,
      skipFaulty: data.has("skipFaulty"),
      addPlayers: data.has("addPlayers"),
    };
    setOutcome(
      await api.leagues.importSeasonResults({
        league,
        season: season.number,
        file: await fileOf(data),
        ...choices,
      }),
    );
    await queryClient.invalidateQueries();
  }
  return (
    <>
      <Form submit="Import" variant="plain" action={send}>
        <ResultsFileField />
        <Choice name="addPlayers" label="Add players who are not in the season" />
        <Choice
          name="skipFaulty"
          label="Skip faulty games"
          hint="Otherwise one fault stops the whole file."
        />
        <FileDefaults />
      </Form>
      <p role="status" className={outcome ? "notice" : "visually-hidden"}>
        {outcome &&
          `${count(outcome.entered, "game")} entered; the season had ${outcome.alreadyEntered} already.`}
      </p>
      {outcome && <Faults faults={outcome.faults} />}
    </>
  );
}
