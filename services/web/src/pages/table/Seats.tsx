import { api } from "../../api";
import { useCommand } from "../../api/useCommand";
import type { Account } from "../../gen/railhead/v1/account_pb";
import type { Table } from "../../gen/railhead/v1/lobby_pb";
import { Button, Choice } from "../../ui";

export function Seats({ table, account }: { table: Table; account: Account | undefined }) {
  const { run, busy } = useCommand();
  const { id: tableId, players, invited } = table;
  const hosting = table.host === account?.name;
  const arrange = (order: string[]) =>
    run(() => api.lobby.arrangeTable({ tableId, players: order }));
  const moveUp = (name: string, seat: number) =>
    arrange(players.toSpliced(seat, 1).toSpliced(seat - 1, 0, name));

  const removal = (name: string) =>
    (hosting || account?.admin) &&
    name !== table.host && (
      <Button
        small
        variant="quiet"
        busy={busy}
        aria-label={`Remove ${name}`}
        onClick={() => run(() => api.lobby.leaveTable({ tableId, accountName: name }))}
      >
        Remove
      </Button>
    );

  return (
    <>
      <ol className={table.keepSeatOrder ? "seats seats-ordered" : "seats"} aria-live="polite">
        {players.map((name, seat) => (
          <li key={name}>
            <span className="seat-name">
              <bdi>{name}</bdi> {name === table.host && <span className="badge">Host</span>}
            </span>
            {hosting && table.keepSeatOrder && seat > 0 && (
              <Button
                small
                variant="quiet"
                busy={busy}
                aria-label={`Move ${name} up`}
                onClick={() => moveUp(name, seat)}
              >
                ↑ Up
              </Button>
            )}
            {removal(name)}
          </li>
        ))}
        {Array.from({ length: table.seats - players.length }, (_, seat) => (
          <li key={seat} className="seat-empty muted">
            Empty seat
          </li>
        ))}
      </ol>
      {invited.length > 0 && (
        <ul className="seats" aria-label="Invited">
          {invited.map((name) => (
            <li key={name} className="seat-empty">
              <span className="seat-name">
                <bdi>{name}</bdi> <span className="badge">Invited</span>
              </span>
              {removal(name)}
            </li>
          ))}
        </ul>
      )}
      {hosting && (
        <Choice
          label="Draw the seats by lot"
          checked={!table.keepSeatOrder}
          onChange={({ target }) => arrange(target.checked ? [] : players)}
        />
      )}
    </>
  );
}
