import type { Offer } from "../../../gen/railhead/v1/action_pb";
import { TrainTag } from "../../cards/TrainTags";
import { useGame } from "../../context";
import { groupBy } from "../../facts/groupBy";
import { isParty } from "../../facts/companies";
import { BANK, nameOf } from "../../facts/parties";
import { lifeText, reachText } from "../../facts/trains";
import { useCharters } from "../../facts/useCharters";
import { CompanyTag } from "../../Token";
import { OfferList } from "../OfferList";
import { moveOf } from "../offers";
import { Section, type OffersProps } from "../Section";
import { TrainAdvice } from "./TrainAdvice";

const purchaseOf = (offer: Offer) => moveOf(offer, "buyTrain");

function sellerOf(offer: Offer): string {
  const who = purchaseOf(offer)?.from?.who;
  return who?.case === "company" ? who.value : "";
}

function FromStores({ train, offers, cash }: OffersProps & { train: string; cash: number }) {
  const { components, state, money, playerName } = useGame();
  const print = components.trains.find(({ name }) => name === train);
  const supply = state.trains.find((each) => each.train === train);
  if (!print || !supply) return null;
  const isNew = offers.some((offer) => isParty(purchaseOf(offer)?.from, BANK));
  const shortfall = Math.min(...offers.map(({ cost }) => cost)) - cash;
  const change = supply.runAdjustment;
  const traits = [
    reachText(print),
    lifeText(print),
    change !== 0 && `${change > 0 ? "+" : ""}${money(change)} a run`,
  ];
  const label = (offer: Offer) => {
    const { from, tradeIn } = purchaseOf(offer) ?? {};
    return (
      <span>
        Buy {money(offer.cost)}
        <small>{tradeIn ? `trade in ${tradeIn}` : nameOf(from?.who, playerName)}</small>
      </span>
    );
  };
  return (
    <li className="offer-card">
      <OfferList offers={offers} label={label}>
        <div className="offer-subject">
          <p>
            <TrainTag train={train} /> {isNew && !print.unlimited && `${supply.inBank} left`}
          </p>
          <p className="muted">{traits.filter(Boolean).join("; ")}</p>
          {shortfall > 0 && <p className="shortfall">The treasury lacks {money(shortfall)}.</p>}
        </div>
      </OfferList>
    </li>
  );
}

function FromCompanies({ offers }: OffersProps) {
  const { playerName } = useGame();
  const charters = useCharters();
  const presidentOf = (offer: Offer) =>
    charters.find(({ name }) => name === sellerOf(offer))?.president;
  const buyer = offers[0]?.action?.seat;
  return groupBy(offers, presidentOf)
    .sort(([a], [b]) => Number(b === buyer) - Number(a === buyer))
    .map(([president = -1, own]) => (
      <Section
        key={president}
        title={
          president === buyer
            ? "From your companies"
            : `From ${playerName(president)}, who must agree`
        }
      >
        <OfferList
          offers={own}
          label={(offer) => (
            <>
              <CompanyTag company={sellerOf(offer)} />
              <TrainTag train={purchaseOf(offer)?.train ?? ""} />
            </>
          )}
        />
      </Section>
    ));
}

/** For a company that cannot buy it now. */
function NextInBank() {
  const { state, money } = useGame();
  const next = state.trains.find(({ inBank, price }) => inBank > 0 && price > 0);
  if (!next) return null;
  return (
    <p className="small muted">
      The bank's next is <TrainTag train={next.train} /> at {money(next.price)}.
    </p>
  );
}

export function BuyTrains({ offers }: OffersProps) {
  const cash = useCharters().find(({ name }) => name === offers[0]?.action?.company)?.cash ?? 0;
  const fromStores = offers.filter((offer) => !sellerOf(offer));
  return (
    <>
      {fromStores.length > 0 && (
        <ul className="offer-cards" aria-label="From the bank and the pool">
          {groupBy(fromStores, (offer) => purchaseOf(offer)?.train ?? "").map(([train, own]) => (
            <FromStores key={train} train={train} offers={own} cash={cash} />
          ))}
        </ul>
      )}
      {fromStores.length === 0 && <NextInBank />}
      <FromCompanies offers={offers.filter(sellerOf)} />
      <TrainAdvice />
    </>
  );
}
