import { GameStatus, type Game } from "../../gen/railhead/v1/game_pb";
import { agoText } from "../wording";
import { Ticket } from "./Ticket";

export function GameTicket({ game, yourTurn }: { game: Game; yourTurn?: boolean }) {
  const { progress, setup } = game;
  const title = setup?.title ?? "";
  const finished = game.status === GameStatus.FINISHED;
  const status = finished
    ? `Finished ${agoText(game.finishTime)}`
    : `${progress?.round?.name} · Phase ${progress?.phase} · ${agoText(game.updateTime)}`;
  const seats = game.players.map(({ name }, seat) => ({
    name,
    score: progress?.scores[seat] ?? 0,
    place: finished ? (progress?.places[seat] ?? 0) : 0,
    acting: progress?.waiting?.seat === seat,
  }));

  return (
    <Ticket
      href={`/game/${game.id}`}
      title={title}
      fallbackName={`${title} for ${seats.length}`}
      settings={game.settings}
      status={status}
      call={yourTurn ? "Your turn" : undefined}
      tags={[game.imported ? "Imported" : game.sandbox ? "Sandbox" : ""]}
    >
      {seats
        .sort((a, b) => a.place - b.place)
        .map(({ name, score, place, acting }) => (
          <li key={name} className={acting ? "acting" : place === 1 ? "winner" : undefined}>
            <bdi>{name}</bdi>
            {acting && <span className="visually-hidden"> to move</span>}
            {finished && <span className="muted"> {score.toLocaleString()}</span>}
          </li>
        ))}
    </Ticket>
  );
}
