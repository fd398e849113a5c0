import { timestampDate } from "@bufbuild/protobuf/wkt";
import { useState } from "react";
import { api } from "../../api";
import { queryClient } from "../../api/queries";
import { useCommand } from "../../api/useCommand";
import type { Account, IssuePasswordResetResponse } from "../../gen/railhead/v1/account_pb";
import { Button, CopyField, Dialog } from "../../ui";
import { DeleteAccount } from "../account/DeleteAccount";
import { dateText } from "../wording";

export function AccountEntry({ account, own }: { account: Account; own: boolean }) {
  const { name, admin } = account;
  const { run, busy } = useCommand();
  const [reset, setReset] = useState<IssuePasswordResetResponse>();
  const issueReset = async () => setReset(await api.accounts.issuePasswordReset({ name }));
  const switchRole = () => api.accounts.setAdmin({ name, admin: !admin });

  return (
    <li>
      <div>
        <b>
          <bdi>{name}</bdi>
        </b>{" "}
        {admin && <span className="badge badge-attention">Admin</span>}{" "}
        {own && <span className="badge">You</span>}
        <p className="small muted">Since {dateText(account.createTime)}</p>
      </div>
      {!own && (
        <div className="row" role="group" aria-label={name}>
          <Button small busy={busy} onClick={() => run(issueReset)}>
            Reset password
          </Button>
          <Button small busy={busy} onClick={() => run(switchRole)}>
            {admin ? "Remove admin" : "Make admin"}
          </Button>
          <DeleteAccount name={name} onDeleted={() => void queryClient.invalidateQueries()} />
        </div>
      )}
      {reset && (
        <Dialog title={`A new password for ${name}`} onClose={() => setReset(undefined)}>
          <div className="stack">
            <CopyField
              label="Send them this link"
              value={`${location.origin}/reset#${reset.code}`}
            />
            <p className="small muted">
              It works once
              {reset.expireTime &&
                `, until ${timestampDate(reset.expireTime).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })}`}
              .
            </p>
          </div>
        </Dialog>
      )}
    </li>
  );
}
