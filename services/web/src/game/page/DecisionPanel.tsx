import { useState } from "react";
import { Button } from "../../ui";
import { useGame } from "../context";
import { Decisions } from "../decisions/Decisions";
import { PastMove } from "../history/PastMove";
import { MapDecisions } from "../play/MapDecisions";
import { useWideScreen } from "./useWideScreen";

export interface RefusalProps {
  refusal: string | undefined;
  onDismiss: () => void;
}

/** Beside the views on a wide screen, and a sheet below them on a narrow one. */
export function DecisionPanel({ refusal, onDismiss }: RefusalProps) {
  const { at, busy } = useGame();
  const [folded, setFolded] = useState(false);
  const wide = useWideScreen();
  return (
    <section className="game-decision" aria-label="Decision" aria-busy={busy}>
      {!wide && (
        <button
          type="button"
          className="game-decision-handle"
          aria-expanded={!folded}
          onClick={() => setFolded(!folded)}
        >
          {folded ? "Show the decision" : "Hide the decision"}
        </button>
      )}
      {refusal && (
        <div className="notice notice-error game-refusal">
          <p role="alert">{refusal}</p>
          <Button small variant="quiet" onClick={onDismiss}>
            Dismiss
          </Button>
        </div>
      )}
      <div className="game-decision-body" hidden={folded && !wide}>
        {at === undefined ? (
          <Decisions>
            <MapDecisions />
          </Decisions>
        ) : (
          <PastMove at={at} />
        )}
      </div>
    </section>
  );
}
