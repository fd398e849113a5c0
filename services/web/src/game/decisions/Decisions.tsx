import type { ReactNode } from "react";
import { Button } from "../../ui";
import { useGame } from "../context";
import { mapKinds } from "../play/mapKinds";

/** The content of the decision panel. Its children are the decisions that are made on the map. */
export function Decisions({ children }: { children: ReactNode }) {
  const { offers, busy, submit } = useGame();
  return (
    <>
      {children}
      {offers.map(
        ({ kind, action, description }, index) =>
          action &&
          !mapKinds.has(kind) && (
            <Button key={index} busy={busy} onClick={() => void submit(action)}>
              {description}
            </Button>
          ),
      )}
    </>
  );
}
