import { useMemo, useState } from "react";
import { Button } from "../../ui";
import { useGame } from "../context";
import { standingEntries } from "../live/standingEntries";
import { worthByRound, type Worth } from "./worthByRound";
import { WorthChart } from "./WorthChart";

function WorthTable({ points }: { points: readonly Worth[] }) {
  const { game, money, showPosition } = useGame();
  return (
    <table className="ledger review-table" aria-label="Net worth by round">
      <thead>
        <tr>
          <th scope="col">Round</th>
          {game.players.map(({ name }, seat) => (
            <th key={seat} scope="col" className="review-figure">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {points.map(({ round, sequence, scores }, index) => (
          <tr key={index}>
            <th scope="row">
              <Button small variant="quiet" onClick={() => showPosition(sequence)}>
                {round}
              </Button>
            </th>
            {scores.map((score, seat) => (
              <td key={seat} className="review-figure">
                {money(score)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function NetWorth() {
  const { log } = useGame();
  const [asTable, setAsTable] = useState(false);
  const points = useMemo(() => worthByRound(standingEntries(log, log.length - 1)), [log]);
  return (
    <section className="stack">
      <div className="row review-title">
        <h2>Net worth</h2>
        <Button small aria-pressed={asTable} onClick={() => setAsTable(!asTable)}>
          As a table
        </Button>
      </div>
      {points.length > 0 &&
        (asTable ? <WorthTable points={points} /> : <WorthChart points={points} />)}
    </section>
  );
}
