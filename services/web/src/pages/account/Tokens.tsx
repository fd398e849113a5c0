import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { api } from "../../api";
import { useCommand } from "../../api/useCommand";
import type { TokenSummary } from "../../gen/railhead/v1/account_pb";
import { Section } from "../../shell/Section";
import { Button, CopyField, Dialog, ErrorNotice, Field, Form } from "../../ui";
import { dateText } from "../wording";

function TokenList({ tokens }: { tokens: TokenSummary[] }) {
  const { run, busy } = useCommand();
  if (tokens.length === 0) return null;
  return (
    <ul className="entries">
      {tokens.map((token) => (
        <li key={token.id}>
          <div>
            <b>{token.api ? token.label : token.current ? "This browser" : "Another session"}</b>
            <p className="small muted">
              Since {dateText(token.createTime)}
              {token.expireTime && `, until ${dateText(token.expireTime)}`}
            </p>
          </div>
          {!token.current && (
            <Button
              small
              busy={busy}
              onClick={() => run(() => api.accounts.revokeToken({ tokenId: token.id }))}
            >
              {token.api ? "Revoke" : "End session"}
            </Button>
          )}
        </li>
      ))}
    </ul>
  );
}

export function Tokens() {
  const [secret, setSecret] = useState("");
  const { data, error, refetch } = useQuery({
    queryKey: ["tokens"],
    queryFn: () => api.accounts.listTokens({}),
  });
  const tokens = data?.tokens ?? [];

  async function createToken(field: (name: string) => string) {
    setSecret((await api.accounts.createApiToken({ label: field("label").trim() })).token);
    await refetch();
  }

  return (
    <>
      <Section title="Sessions" className="card">
        <ErrorNotice error={error} />
        <TokenList tokens={tokens.filter((token) => !token.api)} />
      </Section>
      <Section title="API tokens" className="card short-fields">
        <p>With a token, a program of yours can play your seats. It cannot change your account.</p>
        <TokenList tokens={tokens.filter((token) => token.api)} />
        <Form submit="Create token" variant="plain" action={createToken} clearAfter>
          <Field label="What it is for" name="label" maxLength={64} autoComplete="off" required />
        </Form>
      </Section>
      {secret && (
        <Dialog title="Your new token" onClose={() => setSecret("")}>
          <CopyField label="Copy it now: it cannot be shown again" value={secret} />
        </Dialog>
      )}
    </>
  );
}
