import { useGame } from "../../context";
import { privatesOf } from "../../facts/companies";
import { BANK } from "../../facts/parties";
import { useHistory } from "../../facts/useHistory";
import { Token } from "../../Token";
import { CompanyName } from "../CompanyName";
import { OfferList } from "../OfferList";
import { moveOf } from "../offers";
import { Section, type OffersProps } from "../Section";
import { biddingIn, sameLot, type Lot } from "./bidding";
import { LotCard } from "./LotCard";

export const isAuction = (step: string) => step === "opening_sale" || step.endsWith("_auction");

/** The lots and their bids, also for those who wait. */
export function Auction({ offers }: OffersProps) {
  const { components, state } = useGame();
  const history = useHistory();
  const waiting = state.progress?.waiting;
  const bidding = waiting?.step === "opening_sale" ? undefined : biddingIn(history);
  const unsold =
    waiting?.step === "opening_sale" || waiting?.step === "private_auction"
      ? privatesOf(components, state, BANK)
      : [];
  const candidates: (Lot | undefined)[] = [
    bidding?.lot,
    ...unsold.map(({ name }): Lot => ({ case: "privateCompany", value: name })),
    ...offers.map((offer) => moveOf(offer, "bid")?.lot),
    ...(waiting?.step === "line_auction" ? state.onOffer : []).map((name): Lot => ({
      case: "company",
      value: name,
    })),
  ];
  const lots = candidates.flatMap((lot, index) =>
    lot && candidates.findIndex((other) => sameLot(lot, other)) === index ? [lot] : [],
  );
  const wordsOn = (lot: Lot) => {
    if (bidding && sameLot(lot, bidding.lot)) return bidding.words;
    const forSale = state.privates.find(({ name }) => name === lot.value);
    return lot.case === "privateCompany" ? (forSale?.bids ?? []) : [];
  };
  return (
    <ul className="offer-cards" aria-label="Lots">
      {lots.map((lot) => (
        <LotCard
          key={`${lot.case} ${lot.value}`}
          lot={lot}
          words={wordsOn(lot)}
          offer={offers.find((offer) => sameLot(moveOf(offer, "bid")?.lot, lot))}
          alone={offers.length === 1}
        />
      ))}
    </ul>
  );
}

/** Bids outside an auction, each of which would open one. */
export function OpeningBids({ offers }: OffersProps) {
  const lotOf = (offer: OffersProps["offers"][number]) => String(moveOf(offer, "bid")?.lot.value);
  return (
    <Section title="Put a company up for auction">
      <div className="offer-tokens">
        <OfferList
          offers={offers}
          label={(offer) => <Token company={lotOf(offer)} size={34} decorative />}
          about={(offer) => <CompanyName company={lotOf(offer)} />}
        />
      </div>
    </Section>
  );
}
