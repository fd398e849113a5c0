import type { ReactNode } from "react";
import type { Offer } from "../../gen/railhead/v1/action_pb";
import { Button } from "../../ui";
import { useGame } from "../context";
import { usePositionState } from "../play/usePositionState";
import { AmountForm } from "./AmountForm";
import { OfferButton } from "./OfferButton";
import { rangeOf } from "./offers";

interface OfferListProps {
  offers: readonly Offer[];
  /** Without it each button has its offer's description. */
  label?: (offer: Offer) => ReactNode;
  /** What to show above the amount of a chosen offer. */
  about?: (offer: Offer) => ReactNode;
  /** What stands before the buttons, in their row. */
  children?: ReactNode;
}

/** A button for each offer. One with an open amount unfolds a form for it. */
export function OfferList({ offers, label, about, children }: OfferListProps) {
  const { sequence } = useGame();
  const [chosen, choose] = usePositionState<Offer>();
  const range = chosen && rangeOf(chosen);
  return (
    <>
      <div className="offer-row">
        {children}
        {offers.map((offer, index) =>
          rangeOf(offer) ? (
            <Button
              key={index}
              className="offer"
              title={offer.description}
              aria-label={label && offer.description}
              aria-expanded={offer === chosen}
              onClick={() => choose(offer === chosen ? undefined : offer)}
            >
              {label?.(offer) ?? offer.description}
            </Button>
          ) : (
            <OfferButton key={index} offer={offer}>
              {label?.(offer)}
            </OfferButton>
          ),
        )}
      </div>
      {range && (
        <div className="offer-opened">
          {about?.(chosen)}
          <AmountForm
            key={`${sequence} ${chosen.description}`}
            offer={chosen}
            range={range}
            takesFocus
          />
        </div>
      )}
    </>
  );
}
