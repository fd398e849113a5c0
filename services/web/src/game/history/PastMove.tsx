import { Button } from "../../ui";
import { useGame } from "../context";
import { UndoButton } from "../seat/UndoButton";

/** Takes the place of the decision while the page shows a past position. */
export function PastMove({ at }: { at: number }) {
  const { log, showPosition } = useGame();
  const entry = log[at];
  return (
    <>
      <div className="row history-past">
        <h2>{at === 0 ? "The start of the game" : `After move ${at}`}</h2>
        <Button small variant="primary" onClick={() => showPosition(undefined)}>
          Back to the present
        </Button>
        <UndoButton />
      </div>
      <div role="status" className="history-entry">
        <p>{entry?.description}</p>
        <ul className="small muted">
          {entry?.events.map(
            ({ description }, index) => description && <li key={index}>{description}</li>,
          )}
        </ul>
      </div>
    </>
  );
}
