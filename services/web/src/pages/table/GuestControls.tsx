import { Link, useLocation } from "wouter";
import { api } from "../../api";
import { useCommand } from "../../api/useCommand";
import type { Account } from "../../gen/railhead/v1/account_pb";
import type { Table } from "../../gen/railhead/v1/lobby_pb";
import { returningTo } from "../../shell/returnPath";
import { useHere } from "../../shell/useHere";
import { Button } from "../../ui";
import { CloseTable } from "./CloseTable";

interface GuestControlsProps {
  table: Table;
  account: Account | undefined;
  invitationCode: string;
}

export function GuestControls({ table, account, invitationCode }: GuestControlsProps) {
  const { run, busy } = useCommand();
  const [, navigate] = useLocation();
  const here = useHere();
  if (!account) {
    return (
      <div className="row">
        <Link href={returningTo("/register", here)} className="button button-primary">
          Create an account to join
        </Link>
        <Link href={returningTo("/sign-in", here)} className="button">
          Sign in to join
        </Link>
      </div>
    );
  }

  const tableId = table.id;
  const seated = table.players.includes(account.name);
  const full = table.players.length >= table.seats;
  const join = () => api.lobby.joinTable({ tableId, invitationCode });
  const leave = () => api.lobby.leaveTable({ tableId }).then(() => navigate("/"));
  return (
    <>
      {seated && <p role="status">You have a seat. The game opens here when the host starts it.</p>}
      {!seated && full && <p>Every seat is taken.</p>}
      <div className="row">
        {!seated && !full && (
          <Button variant="primary" busy={busy} onClick={() => run(join)}>
            Take a seat
          </Button>
        )}
        {(seated || table.invited.includes(account.name)) && (
          <Button busy={busy} onClick={() => run(leave)}>
            {seated ? "Leave table" : "Decline"}
          </Button>
        )}
        {account.admin && <CloseTable tableId={tableId} />}
      </div>
    </>
  );
}
