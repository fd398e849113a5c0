import { useMemo } from "react";
import { DividendKind } from "../../gen/railhead/v1/action_pb";
import type { Event_RevenueDistributed } from "../../gen/railhead/v1/event_pb";
import type { LogEntry } from "../../gen/railhead/v1/game_pb";
import { Sheet } from "../cards/Sheet";
import { useGame } from "../context";
import type { Charter } from "../facts/companies";
import { useHistory } from "../facts/useHistory";
import { CompanyTag } from "../Token";

/** By round, the latest first, and then by company. */
function revenuesIn(history: readonly LogEntry[]) {
  const rounds = new Map<string, Map<string, Event_RevenueDistributed>>();
  let round = "";
  for (const { what } of history.flatMap(({ events }) => events)) {
    if (what.case === "roundBegan") round = what.value.round?.name ?? "";
    if (what.case !== "revenueDistributed") continue;
    const runs = rounds.get(round) ?? new Map<string, Event_RevenueDistributed>();
    rounds.set(round, runs.set(what.value.company, what.value));
  }
  return [...rounds].reverse();
}

function fateOf({ kind, revenue, paid }: Event_RevenueDistributed): string {
  if (revenue === 0) return "";
  if (kind === DividendKind.AMOUNT) return paid === revenue ? "" : paid === 0 ? "kept" : "part";
  if (kind === DividendKind.HALF) return "half";
  return kind === DividendKind.WITHHOLD ? "kept" : "";
}

export function RevenueSheet({ charters }: { charters: readonly Charter[] }) {
  const { money } = useGame();
  const history = useHistory();
  const rounds = useMemo(() => revenuesIn(history), [history]).filter(([, runs]) =>
    charters.some(({ name }) => runs.has(name)),
  );
  if (rounds.length === 0) return null;
  return (
    <Sheet title="Revenue by round">
      <thead>
        <tr>
          <th scope="col">Company</th>
          {rounds.map(([round]) => (
            <th key={round} scope="col" className="figure">
              {round}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {charters.map(({ name, parent }) => (
          <tr key={name}>
            <th scope="row">
              <CompanyTag company={name} />
            </th>
            {rounds.map(([round, runs]) => {
              const run = runs.get(name);
              return (
                <td key={round} className="figure">
                  {run && !parent && <i className="muted">{fateOf(run)} </i>}
                  {run && money(run.revenue)}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </Sheet>
  );
}
