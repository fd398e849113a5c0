import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useMemo, useState } from "react";
import { api } from "../../api";
import type { ReviewedRun } from "../../gen/railhead/v1/study_pb";
import { Button, Choice, ErrorNotice } from "../../ui";
import { useGame } from "../context";
import { usePlay } from "../play/playContext";
import { CompanyTag } from "../Token";

const missed = ({ revenue, bestRevenue }: ReviewedRun) => Math.max(bestRevenue - revenue, 0);
const sum = (runs: readonly ReviewedRun[], of: (run: ReviewedRun) => number) =>
  runs.reduce((total, run) => total + of(run), 0);

function Heads({ words, figures }: { words: string[]; figures: string[] }) {
  return (
    <thead>
      <tr>
        {[...words, ...figures].map((head) => (
          <th key={head} scope="col" className={figures.includes(head) ? "review-figure" : ""}>
            {head}
          </th>
        ))}
      </tr>
    </thead>
  );
}

function ByPlayer({ runs }: { runs: readonly ReviewedRun[] }) {
  const { game, money } = useGame();
  return (
    <table className="ledger review-table" aria-label="Runs by player">
      <Heads words={["Player"]} figures={["Best runs", "Earned", "Missed"]} />
      <tbody>
        {game.players.map(({ name }, seat) => {
          const own = runs.filter((run) => run.seat === seat);
          return (
            <tr key={seat}>
              <th scope="row">{name}</th>
              <td className="review-figure">
                {own.filter((run) => missed(run) === 0).length} of {own.length}
              </td>
              <td className="review-figure">{money(sum(own, ({ revenue }) => revenue))}</td>
              <td className="review-figure">{money(sum(own, missed))}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function RunRow({ run }: { run: ReviewedRun }) {
  const { money, playerName, showPosition } = useGame();
  const { showExhibit, showMap } = usePlay();
  const { round, company, revenue, bestRevenue, bestRun, optimal } = run;
  const sequence = Number(run.sequence);
  const showRun = () => {
    showPosition(sequence);
    showMap();
  };
  const showBest = () =>
    showExhibit({
      sequence: sequence - 1,
      title: `Best for ${company}`,
      routes: bestRun?.routes ?? [],
    });
  return (
    <tr>
      <td>{round}</td>
      <td>
        <CompanyTag company={company} />{" "}
        <span className="review-player">{playerName(run.seat)}</span>
      </td>
      <td className="review-figure">
        <Button small variant="quiet" onClick={showRun}>
          <span className="visually-hidden">
            Show the run of {company} in {round}:{" "}
          </span>
          {money(revenue)}
        </Button>
      </td>
      <td className="review-figure">
        <Button small variant="quiet" onClick={showBest}>
          <span className="visually-hidden">
            Show the best run of {company} in {round}:{" "}
          </span>
          {!optimal && "at least "}
          {money(bestRevenue)}
        </Button>
      </td>
      <td className="review-figure">{missed(run) > 0 && <b>{money(missed(run))}</b>}</td>
    </tr>
  );
}

/** Each run of the game beside the best that was possible. */
export function RunReview() {
  const { game, log } = useGame();
  const [all, setAll] = useState(false);
  // Only a run or an undo changes the review.
  const version = useMemo(
    () =>
      log.findLastIndex(
        ({ action, tableEvent }) =>
          action?.move.case === "runTrains" || tableEvent?.what.case === "rewound",
      ),
    [log],
  );
  const { data, error } = useQuery({
    queryKey: ["review", game.id, version],
    queryFn: ({ signal }) => api.study.reviewRuns({ gameId: game.id }, { signal }),
    enabled: log.length > game.sequence,
    staleTime: Infinity,
    placeholderData: keepPreviousData,
  });
  if (error) return <ErrorNotice error={error} />;
  if (!data) return <p role="status">Working out the best runs…</p>;
  if (data.runs.length === 0) return <p>Nothing has run yet.</p>;
  const short = data.runs.filter((run) => missed(run) > 0);
  const listed = all ? data.runs : short;
  return (
    <>
      <ByPlayer runs={data.runs} />
      <p>
        {short.length} of {data.runs.length} runs earned less than the best.
        {listed.length > 0 && " Choose a figure to see its routes on the map."}
      </p>
      <Choice
        label="List every run"
        checked={all}
        onChange={({ target }) => setAll(target.checked)}
      />
      {listed.length > 0 && (
        <table className="ledger review-table" aria-label="Runs">
          <Heads words={["Round", "Company"]} figures={["Ran", "Best", "Missed"]} />
          <tbody>
            {listed.map((run) => (
              <RunRow key={run.sequence} run={run} />
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}
