import { useState } from "react";
import { api } from "../../api";
import { useCommand } from "../../api/useCommand";
import { useTitles } from "../../api/useTitles";
import type { Table } from "../../gen/railhead/v1/lobby_pb";
import { Button, SelectField } from "../../ui";
import { count, readable } from "../wording";
import { CloseTable } from "./CloseTable";

export function HostControls({ table }: { table: Table }) {
  const { run, busy } = useCommand();
  const offered = useTitles().data;
  const [bot, setBot] = useState("");
  const fewest = offered?.titles.find(({ name }) => name === table.title)?.minPlayers ?? 0;
  const lacking = bot ? 0 : fewest - table.players.length;

  return (
    <>
      {table.players.length < table.seats && (
        <SelectField
          label="Empty seats"
          hint={lacking > 0 && `To start, you need ${count(lacking, "more player")}, or bots.`}
          value={bot}
          onChange={({ target }) => setBot(target.value)}
        >
          <option value="">Leave them out</option>
          {offered?.bots.map((kind) => (
            <option key={kind} value={kind}>
              Fill with {readable(kind).toLowerCase()} bots
            </option>
          ))}
        </SelectField>
      )}
      <div className="row spread">
        <Button
          variant="primary"
          disabled={lacking > 0}
          busy={busy}
          onClick={() => run(() => api.lobby.startTable({ tableId: table.id, bot }))}
        >
          Start game
        </Button>
        <CloseTable tableId={table.id} />
      </div>
    </>
  );
}
