import { useMemo } from "react";
import { api, newRequestId } from "../../api";
import { count } from "../../pages/wording";
import { Button } from "../../ui";
import { Confirm } from "../cards/Confirm";
import { useGame } from "../context";
import { useKeyedState } from "../play/usePositionState";
import { MoveList } from "./MoveList";
import { planUndo } from "./undo";
import { useSeatCall } from "./useSeatCall";

/** Takes back the player's last move, or all after the past position that the page shows. */
export function UndoButton() {
  const { game, log, yourSeats, at, busy, refresh, showPosition } = useGame();
  const plan = useMemo(() => planUndo(game, log, yourSeats, at), [game, log, yourSeats, at]);
  // Not tied to the position on show, which arrives some time after `at` has changed.
  const [asking, ask] = useKeyedState<boolean>(`${String(game.sequence)} ${String(at)}`);
  const [call, calling] = useSeatCall();
  if (!plan) return null;

  const { seat, toSequence, moves, needsConsent } = plan;
  const request = () =>
    api.seats.requestUndo({
      gameId: game.id,
      requestId: newRequestId(),
      expectedSequence: game.sequence,
      seat,
      toSequence,
    });
  const loaded = log.length > game.sequence;
  return (
    <>
      <Button
        small
        variant={at === undefined ? "quiet" : "plain"}
        title={`Take back: ${moves[0]?.description}`}
        busy={busy || calling || !loaded}
        onClick={() => (needsConsent || at !== undefined ? ask(true) : call(request))}
      >
        {at === undefined ? "Undo" : "Undo to here"}
      </Button>
      {asking && (
        <Confirm
          title={`Take back ${count(moves.length, "move")}?`}
          confirm={needsConsent ? "Ask the others" : "Take back"}
          action={async () => {
            await request();
            showPosition(undefined);
            await refresh();
          }}
          onClose={() => ask(undefined)}
        >
          <MoveList moves={moves} />
          {needsConsent && <p>Every other player must agree. Any move ends the request.</p>}
        </Confirm>
      )}
    </>
  );
}
