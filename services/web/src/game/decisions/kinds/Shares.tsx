import type { Offer } from "../../../gen/railhead/v1/action_pb";
import { President } from "../../cards/President";
import { useGame } from "../../context";
import { byPrice, isParty, percentOf, type Charter } from "../../facts/companies";
import { BANK, nameOf, player, POOL, unsoldName } from "../../facts/parties";
import { useCharters } from "../../facts/useCharters";
import { Token } from "../../Token";
import { OfferList } from "../OfferList";
import { moveOf } from "../offers";
import type { OffersProps } from "../Section";

const companyOf = (offer: Offer) =>
  (moveOf(offer, "buyShares") ?? moveOf(offer, "sellShares"))?.company ?? offer.action?.company;

/** Such as "20%" or "10% + double". */
function lotText(offer: Offer): string {
  const sale = moveOf(offer, "sellShares");
  const { shares = 0, doubles = 0 } = sale ?? moveOf(offer, "issueShares") ?? {};
  const halves = sale?.halves ?? 0;
  return [
    shares > 0 && `${shares * 10}%`,
    ...Array.from({ length: halves }, () => "5%"),
    doubles > 0 && "double",
    sale?.presidency && "presidency",
  ]
    .filter(Boolean)
    .join(" + ");
}

function TradeLabel({ offer, charter }: { offer: Offer; charter: Charter }) {
  const { components, money, playerName } = useGame();
  const purchase = moveOf(offer, "buyShares");
  if (!purchase) {
    return (
      <span className="trade-sale">
        {offer.kind === "issue_shares" ? "Issue" : "Sell"} {lotText(offer)}
        <small>
          +{money(-offer.cost)}
          {moveOf(offer, "sellShares")?.exchangeHalf && ", 5% back"}
        </small>
      </span>
    );
  }
  const { from, percent, exchangeHalf } = purchase;
  const redeems = offer.action?.company === charter.name && isParty(from, POOL);
  return (
    <span className="trade-purchase">
      {redeems ? "Redeem" : "Buy"} {percent}%{exchangeHalf && " for 5%"}
      <small>
        {isParty(from, BANK) ? unsoldName(components, charter) : nameOf(from?.who, playerName)}{" "}
        {money(offer.cost)}
      </small>
    </span>
  );
}

function CompanyTrades({ charter, offers }: OffersProps & { charter: Charter }) {
  const { components, money, playerName } = useGame();
  const seat = offers[0]?.action?.seat ?? 0;
  const { president } = charter;
  const holders = [
    [unsoldName(components, charter), percentOf(charter, BANK)],
    ["Pool", percentOf(charter, POOL)],
  ] as const;
  return (
    <li className="offer-card">
      <OfferList offers={offers} label={(offer) => <TradeLabel offer={offer} charter={charter} />}>
        <div className="offer-subject offer-company">
          <Token company={charter.name} size={32} />
          <div>
            <p>
              <b>{money(charter.price)}</b> · you {percentOf(charter, player(seat))}%
              {president === seat && <President />}
              {charter.status === "founded" && " · not floated"}
            </p>
            <p className="muted">
              {president !== undefined && president !== seat && (
                <>
                  {playerName(president)} {percentOf(charter, player(president))}%<President />{" "}
                </>
              )}
              {holders
                .flatMap(([name, percent]) => (percent > 0 ? [`${name}\u00a0${percent}%`] : []))
                .join(" · ")}
            </p>
          </div>
        </div>
      </OfferList>
    </li>
  );
}

/** Purchases, sales, issues and redemptions, by company. */
export function Shares({ offers }: OffersProps) {
  const buysFirst = offers.toSorted(
    (a, b) => Number(b.kind === "buy_shares") - Number(a.kind === "buy_shares"),
  );
  return (
    <ul className="offer-cards" aria-label="Shares">
      {useCharters()
        .toSorted(byPrice)
        .map((charter) => {
          const own = buysFirst.filter((offer) => companyOf(offer) === charter.name);
          return (
            own.length > 0 && <CompanyTrades key={charter.name} charter={charter} offers={own} />
          );
        })}
    </ul>
  );
}
