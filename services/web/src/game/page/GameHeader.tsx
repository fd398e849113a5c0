import { useGame } from "../context";
import type { Connection } from "../live/LiveGame";
import { Clock } from "../seat/Clock";
import { Token } from "../Token";

const connectionWords: Record<Connection, string> = {
  connecting: "Connecting…",
  live: "Live",
  reconnecting: "Reconnecting…",
  paused: "Paused",
  ended: "Finished",
};

function WhoActs() {
  const { state, at, yourSeats, playerName, game } = useGame();
  const { waiting, places = [] } = state.progress ?? {};
  if (!waiting) {
    const winners = places.flatMap((place, seat) => (place === 1 ? [playerName(seat)] : []));
    return (
      <strong>
        Game over: {winners.join(" and ")} {winners.length === 1 ? "wins" : "share the win"}
      </strong>
    );
  }
  const yours = at === undefined && yourSeats.includes(waiting.seat);
  return (
    <>
      {waiting.company && <Token company={waiting.company} size={30} />}
      <strong>{playerName(waiting.seat)}</strong>
      {yours && yourSeats.length < game.players.length ? (
        <span className="badge badge-attention">Your turn</span>
      ) : (
        <span className="muted"> to act</span>
      )}
    </>
  );
}

export function GameHeader() {
  const { components, game, state, connection } = useGame();
  const phase = components.phases.find(({ name }) => name === state.progress?.phase);
  return (
    <header className="game-header">
      <h1>
        {components.title}
        {game.settings?.name && <span className="game-name"> {game.settings.name}</span>}
      </h1>
      <p className="game-stage">
        <strong>{state.progress?.round?.name}</strong>
        <span className={`game-phase paint-${phase?.bestTile}`}>Phase {phase?.name}</span>
      </p>
      <p className="game-turn" aria-live="polite" aria-atomic>
        <WhoActs />
      </p>
      <Clock />
      <p role="status" aria-label="Connection" className={`game-connection is-${connection}`}>
        <span>{connectionWords[connection]}</span>
      </p>
    </header>
  );
}
