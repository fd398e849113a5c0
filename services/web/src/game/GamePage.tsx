import { Code } from "@connectrpc/connect";
import { useEffect, useMemo, useSyncExternalStore } from "react";
import { Link } from "wouter";
import { errorMessage, hasCode, refreshSession } from "../api";
import { sessionToken } from "../api/token";
import { usePageTitle } from "../shell/pageTitle";
import { ErrorNotice } from "../ui";
import { GameContext, type GameContextValue } from "./context";
import { useShownPosition } from "./history/useShownPosition";
import { useLiveGame } from "./live/useLiveGame";
import { formatMoney } from "./money";
import { GameLayout } from "./page/GameLayout";
import "./page/page.css";

export function GamePage({ gameId }: { gameId: string }) {
  // Another account has other seats, and may not see the game at all.
  const token = useSyncExternalStore(sessionToken.subscribe, sessionToken.get);
  return <LoadedGame key={token} gameId={gameId} signedIn={token !== ""} />;
}

function LoadedGame({ gameId, signedIn }: { gameId: string; signedIn: boolean }) {
  const [data, live] = useLiveGame(gameId);
  const { components, present, offers, log, chat, connection, clockOffset, submitting } = data;
  const latest = Number(present?.game?.sequence ?? 0);
  const { at, show, position, error } = useShownPosition(gameId, latest);

  const ownOffers = useMemo(
    () => offers.filter((offer) => present?.yourSeats.includes(offer.action?.seat ?? -1)),
    [offers, present],
  );
  const value = useMemo((): GameContextValue | undefined => {
    if (!components || !present?.game || !present.state) return undefined;
    const { game, yourSeats, standingOrders, replaceableSeats } = present;
    return {
      components,
      game,
      state: position?.state ?? present.state,
      sequence: position?.sequence ?? latest,
      at,
      showPosition: show,
      offers: at === undefined ? ownOffers : [],
      log,
      chat,
      yourSeats,
      standingOrders,
      replaceableSeats,
      clockOffset,
      connection,
      busy: submitting || log.length - 1 > latest,
      submit: live.submit,
      refresh: live.refresh,
      money: (amount) => formatMoney(components.currency, amount),
      playerName: (seat) => game.players[seat]?.name ?? `Seat ${seat + 1}`,
    };
  }, [
    components,
    present,
    position,
    latest,
    at,
    show,
    ownOffers,
    log,
    chat,
    clockOffset,
    connection,
    submitting,
    live,
  ]);

  usePageTitle(present?.game?.settings?.name || components?.title || "Game");
  useEffect(() => {
    if (hasCode(data.failure, Code.Unauthenticated)) void refreshSession();
  }, [data.failure]);

  if (data.failure) {
    return (
      <div className="game-absent stack">
        <h1>This game cannot be shown</h1>
        <ErrorNotice error={data.failure} />
        {!signedIn && (
          <p>
            If it is private, <Link href={`/sign-in?next=/game/${gameId}`}>sign in</Link> first.
          </p>
        )}
      </div>
    );
  }
  if (!value) {
    return (
      <div className="game-absent stack">
        <h1>Game</h1>
        <p role="status">
          {connection === "reconnecting" ? "Waiting for the server…" : "Loading the game…"}
        </p>
      </div>
    );
  }
  return (
    <GameContext value={value}>
      <GameLayout
        refusal={error ? errorMessage(error) : data.refusal}
        onDismiss={error ? () => show(undefined) : live.dismissRefusal}
      />
    </GameContext>
  );
}
