import { useEffect } from "react";
import { Button } from "../../ui";
import { useGame } from "../context";
import { orderText, useSetOrder } from "./orders";
import "./seat.css";

const RECHECK_MS = 1_000;

/** The player's standing orders, and why any has stopped. */
export function OrderNotices() {
  const { game, standingOrders, yourSeats, playerName, refresh } = useGame();
  const [setOrder, busy] = useSetOrder();

  // An order that stops instead of moving adds nothing to the log.
  const due = standingOrders.some(
    ({ seat, stoppedBecause }) => !stoppedBecause && seat === game.progress?.waiting?.seat,
  );
  useEffect(() => {
    if (!due) return;
    const timer = setInterval(() => void refresh(), RECHECK_MS);
    return () => clearInterval(timer);
  }, [due, refresh]);

  return standingOrders.map(({ seat, kind, stoppedBecause }) => (
    <div key={seat} role="group" aria-label="Standing order" className="notice order-notice small">
      <p role="status">
        {yourSeats.length > 1 && `${playerName(seat)}: `}
        <b>{orderText(kind)}</b> {stoppedBecause ? `has stopped. ${stoppedBecause}` : "is on."}
      </p>
      <Button small busy={busy} onClick={() => setOrder(seat)}>
        {stoppedBecause ? "Dismiss" : "Cancel"}
      </Button>
    </div>
  ));
}
