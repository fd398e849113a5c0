import { useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import { api, useSession } from "../api";
import { ResultMark } from "../gen/railhead/v1/archive_pb";
import { GameOrigin, type GameResult } from "../gen/railhead/v1/statistics_pb";
import { FetchedReport, Waiting } from "../report/FetchedReport";
import { gamePath } from "../report/links";
import { SheetView } from "../report/ReportView";
import { ReasonField, ScoreFields, scoresOf } from "../results/ScoreFields";
import { FormButton } from "../shell/FormButton";
import { useQueryString } from "../shell/useQueryString";
import { Field } from "../ui";
import { Badges, dayOf, Finishers } from "./Finishers";
import { StatsPage } from "./StatsPage";

function Amendments({ result }: { result: GameResult }) {
  const { sourceKey, placings, placesOnly } = result;
  const scores = placings.map((each) => ({
    ...each,
    netWorth: placesOnly ? undefined : each.netWorth,
  }));
  const markButton = (label: string, mark: ResultMark) => (
    <FormButton
      label={label}
      submit={label}
      variant={mark === ResultMark.VOID ? "danger" : "plain"}
      action={(field) => api.archive.markResult({ sourceKey, mark, reason: field("reason") })}
    >
      <ReasonField />
    </FormButton>
  );
  return (
    <>
      <FormButton
        label="Correct"
        title="Correct the result"
        action={(field) =>
          api.archive.correctResult({
            sourceKey,
            reason: field("reason"),
            finishers: scoresOf(scores, field),
            date: field("date") === dayOf(result) ? "" : field("date"),
          })
        }
      >
        <ScoreFields scores={scores} placesOnly={placesOnly} />
        <Field label="Date" name="date" type="date" required defaultValue={dayOf(result)} />
        <ReasonField />
      </FormButton>
      {result.rated
        ? markButton("Make unrated", ResultMark.UNRATE)
        : markButton("Make rated", ResultMark.RATE)}
      {result.voided
        ? markButton("Restore", ResultMark.RESTORE)
        : markButton("Void", ResultMark.VOID)}
    </>
  );
}

export function ResultPage() {
  const sourceKey = useQueryString().get("key");
  const { account } = useSession();
  const { data, error } = useQuery({
    queryKey: ["result", sourceKey],
    queryFn: () =>
      Promise.all([
        api.statistics.getGameHistory({ game: { case: "sourceKey", value: sourceKey } }),
        api.archive.listAmendments({ sourceKey }),
      ]),
  });
  const result = data?.[0].history?.result;
  const trail = data?.[1].report?.sheets[0];
  if (!result) {
    return (
      <StatsPage title="Result">
        <Waiting error={error} />
      </StatsPage>
    );
  }
  const actions = (
    <>
      {result.gameId && (
        <Link className="button" href={gamePath(result.gameId)}>
          Replay
        </Link>
      )}
      {account?.admin && <Amendments result={result} />}
    </>
  );
  return (
    <StatsPage title={`${result.title}, ${dayOf(result)}`} actions={actions}>
      <div className="card row spread">
        <Finishers result={result} />
        <div className="row">
          <Badges result={result} />
        </div>
      </div>
      {trail?.rows[0] && <SheetView sheet={trail} />}
      {result.origin !== GameOrigin.REPORTED && (
        <FetchedReport
          question={["game", sourceKey]}
          ask={() => api.figures.getGameReport({ game: { case: "sourceKey", value: sourceKey } })}
          firstRows={10}
        />
      )}
    </StatsPage>
  );
}
