import type { Table } from "../../gen/railhead/v1/lobby_pb";
import { agoText } from "../wording";
import { Ticket } from "./Ticket";

export function TableTicket({ table, you }: { table: Table; you: string | undefined }) {
  const invited = you !== undefined && table.invited.includes(you);
  const ready = table.host === you && table.players.length === table.seats;
  return (
    <Ticket
      href={`/table/${table.id}`}
      title={table.title}
      fallbackName={`${table.title} with ${table.host}`}
      settings={table.settings}
      status={`${table.players.length} of ${table.seats} seats taken · ${agoText(table.createTime)}`}
      call={invited ? "You are invited" : ready ? "Ready to start" : undefined}
    >
      {table.players.map((name) => (
        <li key={name}>
          <bdi>{name}</bdi>
        </li>
      ))}
    </Ticket>
  );
}
