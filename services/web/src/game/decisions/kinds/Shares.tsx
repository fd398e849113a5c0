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

/** Such as "20%" or "10% + last 20%". */
function lotText(offer: Offer): string {
  const sale = moveOf(offer, "sellShares");
  const { shares = 0, doubles = 0 } = sale ?? moveOf(offer, "issueShares") ?? {};
  const halves = sale?.halves ?? 0;
  return [
    shares > 0 && `${shares * 10}%`,
    ...Array.from({ length: halves }, () => "5%"),
    doubles > 0 && "last 20%",
    sale?.presidency && "presidency",
  ]
    .filter(Boolean)
    .join(" + ");
}

function SaleLabel({ offer }: { offer: Offer }) {
  const { money } = useGame();
  return (
    <span className="trade-sale">
      {lotText(offer)}
      <small>
        +{money(-offer.cost)}
        {moveOf(offer, "sellShares")?.exchangeHalf && ", 5% back"}
      </small>
    </span>
  );
}

function PurchaseLabel({ offer, charter }: { offer: Offer; charter: Charter }) {
  const { components, money, playerName } = useGame();
  const { from, percent, exchangeHalf } = moveOf(offer, "buyShares") ?? {};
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

function Holdings({ charter, seat }: { charter: Charter; seat: number }) {
  const { components, money, playerName } = useGame();
  const { president } = charter;
  const [unsold, pooled] = [percentOf(charter, BANK), percentOf(charter, POOL)];
  return (
    <div className="offer-subject offer-company">
      <Token company={charter.name} size={32} />
      <div>
        <p>
          <b>{money(charter.price)}</b> · you {percentOf(charter, player(seat))}%
          {president === seat && <President />}
        </p>
        <p className="muted trade-holders">
          {president !== undefined && president !== seat && (
            <span>
              {playerName(president)} {percentOf(charter, player(president))}%<President />{" "}
            </span>
          )}
          {unsold > 0 && <span>{`${unsoldName(components, charter)} ${unsold}% `}</span>}
          {pooled > 0 && <span>Pool {pooled}% </span>}
          {charter.status === "founded" && <i>not floated</i>}
        </p>
      </div>
    </div>
  );
}

function CompanyTrades({ charter, offers }: OffersProps & { charter: Charter }) {
  const sales = offers.filter(({ kind }) => kind !== "buy_shares");
  return (
    <li className="offer-card">
      <OfferList
        offers={offers.filter((offer) => !sales.includes(offer))}
        label={(offer) => <PurchaseLabel offer={offer} charter={charter} />}
      >
        <Holdings charter={charter} seat={offers[0]?.action?.seat ?? 0} />
      </OfferList>
      {sales.length > 0 && (
        <OfferList offers={sales} label={(offer) => <SaleLabel offer={offer} />}>
          <b className="trade-verb">{sales[0]?.kind === "issue_shares" ? "Issue" : "Sell"}</b>
        </OfferList>
      )}
    </li>
  );
}

/** Purchases, sales, issues and redemptions, by company. */
export function Shares({ offers }: OffersProps) {
  return (
    <ul className="offer-cards" aria-label="Shares">
      {useCharters()
        .toSorted(byPrice)
        .map((charter) => {
          const own = offers.filter((offer) => companyOf(offer) === charter.name);
          return (
            own.length > 0 && <CompanyTrades key={charter.name} charter={charter} offers={own} />
          );
        })}
    </ul>
  );
}
