import type { Offer } from "../../../gen/railhead/v1/action_pb";
import { useGame } from "../../context";
import { groupBy } from "../../facts/groupBy";
import { nameOf } from "../../facts/parties";
import { OfferList } from "../OfferList";
import { moveOf, rangeOf } from "../offers";
import type { OffersProps } from "../Section";

const privateOf = (offer: Offer) =>
  (moveOf(offer, "buyPrivate") ?? moveOf(offer, "sellPrivate") ?? moveOf(offer, "returnPrivate"))
    ?.privateCompany;

/** Buying, selling and returning private companies. */
export function PrivateDeals({ offers }: OffersProps) {
  const { components, state, money, playerName } = useGame();
  const label = (offer: Offer) => {
    const sale = moveOf(offer, "sellPrivate");
    if (sale) return `Sell to ${playerName(sale.buyer)}`;
    if (offer.kind === "return_private") return `Return for ${money(-offer.cost)}`;
    return rangeOf(offer) ? "Buy" : `Buy ${money(offer.cost)}`;
  };
  return (
    <ul className="offer-cards" aria-label="Privates">
      {groupBy(offers, privateOf).map(([name, own]) => {
        const print = components.privates.find((each) => each.name === name);
        const owner = state.privates.find((each) => each.name === name)?.owner;
        return (
          <li key={name} className="offer-card">
            <OfferList offers={own} label={label}>
              <div className="offer-subject">
                <p>
                  <b>{name}</b>, owned by {nameOf(owner?.who, playerName)}
                </p>
                <p className="muted">
                  Face value {money(print?.faceValue ?? 0)}. {print?.description}
                </p>
              </div>
            </OfferList>
          </li>
        );
      })}
    </ul>
  );
}
