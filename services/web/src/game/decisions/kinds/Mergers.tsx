import { TrainTags } from "../../cards/TrainTags";
import { useGame } from "../../context";
import { isInPlay, type Charter } from "../../facts/companies";
import { useCharters } from "../../facts/useCharters";
import { Token } from "../../Token";
import { CompanyName } from "../CompanyName";
import { OfferList } from "../OfferList";
import { moveOf } from "../offers";
import type { OffersProps } from "../Section";

function Partner({ charter }: { charter: Charter }) {
  const { money, playerName } = useGame();
  const { name, president, price, cash, loans, trains } = charter;
  return (
    <div className="offer-subject offer-company">
      <Token company={name} size={32} />
      <div>
        <p>
          <b>{money(price)}</b> {president !== undefined && `· ${playerName(president)}`}
        </p>
        <p className="muted">
          Cash {money(cash)}
          {loans > 0 && `, loans ${loans}`} {trains.length > 0 && <TrainTags trains={trains} />}
        </p>
      </div>
    </div>
  );
}

export function Mergers({ offers }: OffersProps) {
  const charters = useCharters();
  return (
    <ul className="offer-cards" aria-label="Mergers">
      {offers.map((offer, index) => {
        const charter = charters.find(({ name }) => name === moveOf(offer, "merge")?.company);
        return (
          <li key={index} className="offer-card">
            <OfferList offers={[offer]}>
              {charter && isInPlay(charter) ? (
                <Partner charter={charter} />
              ) : (
                <CompanyName company={charter?.name ?? ""} />
              )}
            </OfferList>
          </li>
        );
      })}
    </ul>
  );
}
