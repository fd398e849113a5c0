import { DividendKind, type Offer } from "../../../gen/railhead/v1/action_pb";
import { useGame } from "../../context";
import { percentOf } from "../../facts/companies";
import { player, seatsInOrder } from "../../facts/parties";
import { useCharter } from "../../facts/useCharters";
import { AmountForm } from "../AmountForm";
import { OfferButton } from "../OfferButton";
import { moveOf, rangeOf } from "../offers";
import type { OffersProps } from "../Section";

const wording = new Map([
  [DividendKind.PAY_OUT, ["Pay out", "to shareholders"]],
  [DividendKind.HALF, ["Pay half", "and keep half"]],
  [DividendKind.WITHHOLD, ["Withhold", "for the treasury"]],
]);

function DividendChoice({ offer }: { offer: Offer }) {
  const { money, sequence } = useGame();
  const range = rangeOf(offer);
  if (range) {
    return (
      <AmountForm
        key={sequence}
        offer={offer}
        range={range}
        initial={range.max - ((range.max - range.min) % (range.step || 1))}
        note={(amount) => `The company keeps ${money(range.max - amount)}.`}
      />
    );
  }
  const kind = moveOf(offer, "payDividend")?.kind ?? DividendKind.UNSPECIFIED;
  const [verb, rest] = wording.get(kind) ?? [];
  return (
    <OfferButton offer={offer} variant={kind === DividendKind.PAY_OUT ? "primary" : "plain"}>
      {verb && (
        <span>
          {verb} <small>{rest}</small>
        </span>
      )}
    </OfferButton>
  );
}

export function Dividends({ offers }: OffersProps) {
  const { state, money, playerName } = useGame();
  const charter = useCharter(offers[0]?.action?.company ?? "");
  if (!charter) return null;
  const holders = seatsInOrder(state).flatMap((seat) => {
    const percent = percentOf(charter, player(seat));
    return percent > 0 ? [`${playerName(seat)}\u00a0${percent}%`] : [];
  });
  return (
    <div role="group" aria-label="Dividend" className="decision-section">
      <p>
        The revenue is <b>{money(offers[0]?.amount?.max ?? charter.lastRevenue)}</b>.{" "}
        <span className="muted">Shareholders: {holders.join(", ")}.</span>
      </p>
      <div className="offer-row offer-even">
        {offers.map((offer, index) => (
          <DividendChoice key={index} offer={offer} />
        ))}
      </div>
    </div>
  );
}
