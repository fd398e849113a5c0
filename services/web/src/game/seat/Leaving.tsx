import { create } from "@bufbuild/protobuf";
import { useState } from "react";
import { api, newRequestId } from "../../api";
import { ActionSchema } from "../../gen/railhead/v1/action_pb";
import { Button } from "../../ui";
import { Confirm } from "../cards/Confirm";
import { useGame } from "../context";
import { hasOtherPeople } from "./undo";

export function ResignButton({ seat }: { seat: number }) {
  const { game, playerName, refresh } = useGame();
  const [asking, ask] = useState(false);
  const resign = async () => {
    await api.seats.resign({ gameId: game.id, requestId: newRequestId(), seat });
    await refresh();
  };
  return (
    <>
      <Button variant="danger" aria-haspopup="dialog" onClick={() => ask(true)}>
        Resign
      </Button>
      {asking && (
        <Confirm
          title={`Resign as ${playerName(seat)}?`}
          confirm="Yes, resign"
          action={resign}
          onClose={() => ask(false)}
        >
          <p>
            A caretaker plays the seat from now on, and it is placed behind all who stay. With one
            seat or no person left, the game ends. This cannot be undone.
          </p>
        </Confirm>
      )}
    </>
  );
}

/** The server never offers this move. It takes it from one who has all the people's seats. */
export function EndGameButton({ seat }: { seat: number }) {
  const { game, yourSeats, submit } = useGame();
  const [asking, ask] = useState(false);
  if (!game.setup?.switches.includes("end_by_hand") || hasOtherPeople(game, yourSeats)) return null;
  return (
    <>
      <Button variant="danger" aria-haspopup="dialog" onClick={() => ask(true)}>
        End the game
      </Button>
      {asking && (
        <Confirm
          title="End the game now?"
          confirm="Yes, end it"
          action={() =>
            submit(create(ActionSchema, { seat, move: { case: "endGame", value: {} } }))
          }
          onClose={() => ask(false)}
        >
          <p>Everybody scores their present worth. This cannot be undone.</p>
        </Confirm>
      )}
    </>
  );
}
