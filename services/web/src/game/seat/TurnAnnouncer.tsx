import { useSession } from "../../api";
import { useYourTurns } from "../../pages/lobby/lists";
import { useAlertInTitle } from "../../shell/pageTitle";
import { useGame } from "../context";
import { wordsFor } from "../decisions/steps";
import { hasOtherPeople } from "./undo";

/** Says that it is the player's turn in the tab's title, and tells screen readers what for. */
export function TurnAnnouncer() {
  const { components, game, log, yourSeats, connection } = useGame();
  const turns = useYourTurns(useSession().account).items;
  const waiting = game.progress?.waiting;
  const yours = waiting !== undefined && yourSeats.includes(waiting.seat);
  // A hidden tab has no stream, but the list of turns is still polled.
  const called = connection === "paused" ? turns?.some(({ id }) => id === game.id) : yours;
  useAlertInTitle(called && hasOtherPeople(game, yourSeats) ? "Your turn" : "");

  const last = log[Number(game.sequence)]?.description;
  return (
    <p role="status" aria-label="Latest move" className="visually-hidden">
      {last && `${last}. `}
      {yours && `Your turn: ${wordsFor(waiting.step, components.trainWord).question}.`}
    </p>
  );
}
