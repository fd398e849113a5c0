import { Link } from "wouter";
import { useSession } from "../../api";
import { Page } from "../../shell/Page";
import { Pending } from "../../shell/Pending";
import "./lobby.css";
import { Racks } from "./Racks";
import { Welcome } from "./Welcome";

export function LobbyPage() {
  const { account, loading, error } = useSession();
  if (loading) return <Pending error={error} />;
  if (!account) {
    return (
      <div className="page page-wide stack page-parts">
        <Welcome />
        <Racks account={undefined} />
      </div>
    );
  }
  const actions = (
    <>
      <Link href="/import" className="button">
        Import a game
      </Link>
      <Link href="/new" className="button button-primary">
        New game
      </Link>
    </>
  );
  return (
    <Page title="Lobby" size="wide" actions={actions}>
      <Racks account={account} />
    </Page>
  );
}
