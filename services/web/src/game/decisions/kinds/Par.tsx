import { Button } from "../../../ui";
import { useGame } from "../../context";
import { groupBy } from "../../facts/groupBy";
import { usePositionState } from "../../play/usePositionState";
import { Token } from "../../Token";
import { CompanyName } from "../CompanyName";
import { OfferList } from "../OfferList";
import { moveOf } from "../offers";
import { Section, type OffersProps } from "../Section";

const reveal = (element: HTMLElement | null) => element?.scrollIntoView({ block: "nearest" });

export function Par({ offers }: OffersProps) {
  const { money } = useGame();
  const [chosen, choose] = usePositionState<string>();
  const companies = groupBy(offers, (offer) => moveOf(offer, "par")?.company ?? "");
  const open = companies.find(([company]) => company === chosen || companies.length === 1);
  return (
    <Section title="Found a company">
      {companies.length > 1 && (
        <div className="offer-row offer-tokens">
          {companies.map(([company]) => (
            <Button
              key={company}
              className="offer"
              aria-label={`Found ${company}`}
              aria-expanded={company === chosen}
              onClick={() => choose(company === chosen ? undefined : company)}
            >
              <Token company={company} size={34} decorative />
            </Button>
          ))}
        </div>
      )}
      {open && (
        <div className="offer-opened" ref={chosen ? reveal : undefined}>
          <CompanyName company={open[0]} />
          <OfferList
            offers={open[1].toSorted(
              (a, b) => (moveOf(a, "par")?.price ?? 0) - (moveOf(b, "par")?.price ?? 0),
            )}
            label={(offer) => (
              <span>
                {money(moveOf(offer, "par")?.price ?? 0)} a share
                {offer.cost > 0 && <small>pay {money(offer.cost)}</small>}
              </span>
            )}
          />
        </div>
      )}
    </Section>
  );
}
