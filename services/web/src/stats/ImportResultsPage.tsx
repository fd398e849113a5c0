import { useState } from "react";
import { api } from "../api";
import type { ImportResultsResponse } from "../gen/railhead/v1/archive_pb";
import { count } from "../pages/wording";
import { Faults, FileDefaults, fileOf, ResultsFileField } from "../results/ResultsFile";
import { Choice, Field, Form } from "../ui";
import type { FieldText } from "../ui/Form";
import { StatsPage } from "./StatsPage";

function outcomeText(outcome: ImportResultsResponse): string {
  if (outcome.refused) return "The file cannot be read. Nothing was stored.";
  const parts = [
    `${count(outcome.newGames, "new game")} with ${count(outcome.newPlayers, "new player")}`,
    outcome.knownGames > 0 && `${outcome.knownGames} already stored`,
    outcome.newlyRatedGames > 0 && `${outcome.newlyRatedGames} of those now rated`,
    outcome.faultyGames > 0 && `${outcome.faultyGames} faulty`,
  ];
  return `${outcome.stored ? "Imported:" : "Nothing was stored. The file has"} ${parts.filter(Boolean).join(", ")}.`;
}

export function ImportResultsPage() {
  const [outcome, setOutcome] = useState<ImportResultsResponse>();
  async function send(field: FieldText, data: FormData) {
    setOutcome(undefined);
    const request = {
      file: await fileOf(data),
      rated: data.has("rated"),
      skipFaulty: data.has("skipFaulty"),
      dryRun: data.has("dryRun"),
      source: field("source"),
      defaultTitle: field("title"),
      defaultDate: field("date"),
      dateOrder: Number(field("dateOrder")),
    };
    setOutcome(await api.archive.importResults(request));
  }
  return (
    <StatsPage title="Import results">
      <div className="card">
        <Form submit="Import" action={send}>
          <ResultsFileField />
          <Choice name="rated" label="Count the games for ratings" />
          <Choice
            name="skipFaulty"
            label="Skip faulty games"
            hint="Otherwise one fault stops the whole file."
          />
          <Choice name="dryRun" label="Only check the file" />
          <FileDefaults>
            <Field
              name="source"
              label="Collection"
              hint="Such as cup-2024, if other files use the same game ids."
            />
          </FileDefaults>
        </Form>
      </div>
      <p role="status" className={outcome ? "notice" : "visually-hidden"}>
        {outcome && outcomeText(outcome)}
      </p>
      {outcome && <Faults faults={outcome.faults} total={outcome.faultCount} />}
    </StatsPage>
  );
}
