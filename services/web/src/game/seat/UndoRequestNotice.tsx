import { api, newRequestId } from "../../api";
import { count } from "../../pages/wording";
import { Button } from "../../ui";
import { useGame } from "../context";
import { MoveList } from "./MoveList";
import { standingMoves } from "./undo";
import { useSeatCall } from "./useSeatCall";

/** An undo that waits for consent, with the player's answers to it. */
export function UndoRequestNotice() {
  const { game, log, yourSeats, playerName } = useGame();
  const [call, busy] = useSeatCall();
  const request = game.table?.undoRequest;
  if (!request) return null;

  const moves = standingMoves(log).filter(({ sequence }) => sequence > request.toSequence);
  const asked = request.unanswered.find((seat) => yourSeats.includes(seat));
  const answer = (label: string, seat: number, agree: boolean) => (
    <Button
      variant={agree ? "primary" : "plain"}
      busy={busy}
      onClick={() =>
        call(() =>
          api.seats.answerUndo({
            gameId: game.id,
            requestId: newRequestId(),
            expectedSequence: game.sequence,
            seat,
            agree,
          }),
        )
      }
    >
      {label}
    </Button>
  );
  return (
    <div role="group" aria-label="Undo request" className="notice decision-section">
      <p role={asked === undefined ? undefined : "alert"}>
        <b>
          {playerName(request.seat)} asks to take back {count(moves.length, "move")}.
        </b>{" "}
        Waiting for {request.unanswered.map(playerName).join(", ")}.
      </p>
      <div className="row">
        {asked !== undefined && answer("Allow the undo", asked, true)}
        {asked !== undefined && answer("Refuse", asked, false)}
        {yourSeats.includes(request.seat) && answer("Withdraw", request.seat, false)}
      </div>
      <MoveList moves={moves} />
    </div>
  );
}
