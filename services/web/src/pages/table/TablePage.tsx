import { Code } from "@connectrpc/connect";
import { useQuery } from "@tanstack/react-query";
import { Redirect, useSearch } from "wouter";
import { api, hasCode, useSession } from "../../api";
import { NotFound } from "../../shell/NotFound";
import { Page } from "../../shell/Page";
import { Pending } from "../../shell/Pending";
import { Section } from "../../shell/Section";
import { ErrorNotice } from "../../ui";
import { GuestControls } from "./GuestControls";
import { HostControls } from "./HostControls";
import { Invitations } from "./Invitations";
import { Seats } from "./Seats";
import "./table.css";
import { Terms } from "./Terms";

const POLL_MS = 2_000;

export function TablePage({ tableId }: { tableId: string }) {
  const { account, loading } = useSession();
  const invitationCode = new URLSearchParams(useSearch()).get("code") ?? "";
  const { data, error } = useQuery({
    queryKey: ["table", tableId, invitationCode, account?.id],
    queryFn: () => api.lobby.getTable({ tableId, invitationCode }),
    enabled: !loading,
    refetchInterval: ({ state }) => !hasCode(state.error, Code.NotFound) && POLL_MS,
  });

  if (hasCode(error, Code.NotFound, Code.InvalidArgument)) {
    return <NotFound why="This table has been closed, or it is private and you are not invited." />;
  }
  const table = data?.table;
  if (!table) return <Pending error={error} />;
  if (table.started) return <Redirect href={`/game/${table.id}`} replace />;

  const hosting = table.host === account?.name;
  return (
    <Page title={table.settings?.name || `${table.title} with ${table.host}`} size="wide">
      <ErrorNotice error={error} />
      <div className="table-columns">
        <Section title="Seats" className="card">
          <Seats table={table} account={account} />
          {hosting ? (
            <HostControls table={table} />
          ) : (
            <GuestControls table={table} account={account} invitationCode={invitationCode} />
          )}
        </Section>
        <div className="stack">
          {table.invitationCode && table.players.length < table.seats && (
            <Invitations table={table} hosting={hosting} />
          )}
          <Terms table={table} />
        </div>
      </div>
    </Page>
  );
}
