import type { Offer } from "../../../gen/railhead/v1/action_pb";
import { useGame } from "../../context";
import { CompanyName } from "../CompanyName";
import { AmountForm } from "../AmountForm";
import { OfferList } from "../OfferList";
import { moveOf, rangeOf } from "../offers";
import type { Bidding, Lot } from "./bidding";

function LotName({ lot }: { lot: Lot }) {
  const { components, state, money } = useGame();
  if (lot.case === "company") return <CompanyName company={lot.value} />;
  const print = components.privates.find(({ name }) => name === lot.value);
  if (!print) return <b className="offer-subject">Package {lot.value}</b>;
  const discount = state.privates.find(({ name }) => name === lot.value)?.discount ?? 0;
  return (
    <div className="offer-subject">
      <p>
        <b>{print.name}</b> {print.fullName !== print.name && print.fullName}
      </p>
      <p className="muted">
        Face value {money(print.faceValue)}
        {discount > 0 && `, ${money(discount)} off`}. {print.description}
      </p>
    </div>
  );
}

function Bids({ words }: Pick<Bidding, "words">) {
  const { money, playerName } = useGame();
  if (words.length === 0) return null;
  const ranked = words.toSorted((a, b) => (b.amount ?? -1) - (a.amount ?? -1));
  return (
    <ul className="lot-bids" aria-label="Bids">
      {ranked.map(({ seat, amount }, place) => (
        <li key={seat} className={place === 0 ? "badge badge-attention" : "badge"}>
          {playerName(seat)} {amount === undefined ? "passed" : money(amount)}
          {place === 0 && " leads"}
        </li>
      ))}
    </ul>
  );
}

interface LotCardProps extends Pick<Bidding, "lot" | "words"> {
  offer: Offer | undefined;
  /** Whether it is the only lot that can be bid on. */
  alone: boolean;
}

export function LotCard({ lot, words, offer, alone }: LotCardProps) {
  const { money, sequence } = useGame();
  const range = offer && alone && rangeOf(offer);
  const least = money(moveOf(offer, "bid")?.amount ?? 0);
  const label = !offer?.amount ? `Buy ${least}` : `Bid ${least}${rangeOf(offer) ? "+" : ""}`;
  return (
    <li className="offer-card">
      <OfferList offers={offer && !range ? [offer] : []} label={() => label}>
        <LotName lot={lot} />
      </OfferList>
      {range && <AmountForm key={sequence} offer={offer} range={range} />}
      <Bids words={words} />
    </li>
  );
}
