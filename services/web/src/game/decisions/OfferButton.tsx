import type { ComponentProps, ReactNode } from "react";
import type { Offer } from "../../gen/railhead/v1/action_pb";
import { Button } from "../../ui";
import { Confirm } from "../cards/Confirm";
import { useGame } from "../context";
import { usePositionState } from "../play/usePositionState";
import { warningFor } from "./offers";

interface OfferButtonProps extends Pick<ComponentProps<typeof Button>, "variant" | "className"> {
  offer: Offer;
  /** A short label, where the surroundings say the rest. Screen readers get the description. */
  children?: ReactNode;
}

/** Makes an offer's move as it stands, after a confirmation if it is grave. */
export function OfferButton({ offer, children, variant, className }: OfferButtonProps) {
  const { busy, submit } = useGame();
  const [asking, ask] = usePositionState<boolean>();
  const { action, description } = offer;
  const warning = warningFor(offer);
  if (!action) return null;
  return (
    <>
      <Button
        variant={warning ? "danger" : variant}
        className={`offer ${className ?? ""}`}
        title={description}
        aria-label={children ? description : undefined}
        aria-haspopup={warning ? "dialog" : undefined}
        busy={busy}
        onClick={() => (warning ? ask(true) : void submit(action))}
      >
        {children ?? description}
      </Button>
      {asking && (
        <Confirm
          title={`${description}?`}
          confirm="Yes, do it"
          action={() => submit(action)}
          onClose={() => ask(false)}
        >
          <p>{warning}</p>
        </Confirm>
      )}
    </>
  );
}
