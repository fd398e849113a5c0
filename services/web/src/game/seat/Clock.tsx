import { useEffect, useReducer } from "react";
import { useGame } from "../context";
import "./seat.css";
import { durationText, timeLeft } from "./time";

const TICK_MS = 500;
const SHORT_MS = 30_000;

/** A seat's time, which counts down during its turn. */
export function SeatClock({ seat }: { seat: number }) {
  const { game, clockOffset, playerName } = useGame();
  const acting = game.progress?.waiting?.seat === seat;
  const running = acting && game.table?.deadline !== undefined;
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(tick, TICK_MS);
    return () => clearInterval(timer);
  }, [running]);

  const left = timeLeft(game, seat, Date.now() + clockOffset);
  if (left === undefined || game.players[seat]?.playedByServer) return null;
  return (
    <span
      role="timer"
      aria-label={`Time of ${playerName(seat)}`}
      className={`clock ${acting ? "is-running" : ""} ${left < SHORT_MS ? "is-short" : ""}`}
    >
      {acting && left === 0 ? "Out of time" : durationText(left)}
    </span>
  );
}

/** The time of the player who must act. */
export function Clock() {
  const { game, at } = useGame();
  const waiting = game.progress?.waiting;
  return waiting && at === undefined ? <SeatClock seat={waiting.seat} /> : null;
}
