import { api } from "../../api";
import { queryClient } from "../../api/queries";
import type { Table } from "../../gen/railhead/v1/lobby_pb";
import { Section } from "../../shell/Section";
import { CopyField, Field, Form, toast } from "../../ui";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

export function Invitations({ table, hosting }: { table: Table; hosting: boolean }) {
  const query = new URLSearchParams({ code: table.invitationCode });

  async function invite(field: (name: string) => string) {
    const accountName = field("invited").trim();
    await api.lobby.inviteToTable({ tableId: table.id, accountName });
    toast(`${accountName} is invited.`, "spoken");
    await queryClient.invalidateQueries();
  }

  return (
    <Section title="Invite friends" className="card">
      <CopyField
        label="Whoever has this link can join"
        value={`${location.origin}/table/${table.id}?${query}`}
      />
      {LOOPBACK.test(location.hostname) && (
        <p className="small muted">
          This address works only on this computer. To let others in, start Railhead with{" "}
          <code>./dev up --share IP</code>.
        </p>
      )}
      {hosting && (
        <Form submit="Invite" variant="plain" action={invite} clearAfter>
          <Field
            label="Or invite a player by name"
            name="invited"
            autoComplete="off"
            autoCapitalize="none"
            required
          />
        </Form>
      )}
    </Section>
  );
}
