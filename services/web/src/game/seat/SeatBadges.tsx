import { useGame } from "../context";

/** What is special about whoever holds a seat. */
export function SeatBadges({ seat }: { seat: number }) {
  const { game, yourSeats } = useGame();
  const holder = game.players[seat];
  const isOwn = yourSeats.length === 1 && yourSeats[0] === seat;
  const badge = holder?.resigned ? "Resigned" : holder?.bot ? "Bot" : isOwn && "You";
  return badge && <span className="badge">{badge}</span>;
}
