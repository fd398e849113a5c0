import { Button } from "../../ui";
import { useGame } from "../context";
import { allowsRouteHelp } from "../routes/routeHelp";
import { orderText, useSetOrder, type OrderKind } from "./orders";

/** The orders that suit the present round, each with when it stops. */
function useChoices(): [OrderKind, string][] {
  const { game, state } = useGame();
  const round = game.progress?.round?.kind;
  const choices: [OrderKind, string][] = [];
  if (round === "stock" || round === "auction") {
    choices.push([
      { case: "pass", value: {} },
      "Stops with the round, or when another player's move may matter to you.",
    ]);
  }
  for (const { name, status } of round === "stock" ? state.companies : []) {
    if (status !== "founded") continue;
    choices.push([
      { case: "buyUntilFloated", value: { company: name } },
      "One share a turn. Stops if anybody sells one.",
    ]);
  }
  if (allowsRouteHelp(game)) {
    choices.push([
      { case: "runAndPay", value: {} },
      "Runs the best routes, pays out and passes all else, stock rounds too.",
    ]);
  }
  return choices;
}

export function OrderChoices({ seat }: { seat: number }) {
  const { standingOrders } = useGame();
  const [setOrder, busy] = useSetOrder();
  const choices = useChoices();
  const standing = standingOrders.find((order) => order.seat === seat && !order.stoppedBecause);
  if (choices.length === 0) return <p className="muted">None can be given in this round.</p>;
  return choices.map(([kind, hint]) => {
    const text = orderText(kind);
    const on = standing !== undefined && orderText(standing.kind) === text;
    return (
      <div key={text}>
        <Button aria-pressed={on} busy={busy} onClick={() => setOrder(seat, on ? undefined : kind)}>
          {text}
        </Button>
        <p className="muted">{hint}</p>
      </div>
    );
  });
}
