import { SelectField } from "../../../ui";
import { TrainTags } from "../../cards/TrainTags";
import { useGame } from "../../context";
import { fleetOf, linesOf } from "../../facts/companies";
import { useCharters } from "../../facts/useCharters";
import { usePositionState } from "../../play/usePositionState";
import { OfferButton } from "../OfferButton";
import type { OffersProps } from "../Section";
import { closestPlan, trainOf, type Wish } from "./assignments";

/** A choice for each line. Taking a train from another line changes that one too. */
export function AssignTrains({ offers }: OffersProps) {
  const { state, money } = useGame();
  const charters = useCharters();
  const owner = charters.find(({ name }) => name === offers[0]?.action?.company);
  const lines = linesOf(charters, owner?.name ?? "");
  const [wishes = [], wish] = usePositionState<Wish[]>();
  const present = lines.flatMap(({ name, trains }) => trains.map((train): Wish => [name, train]));
  const plan = closestPlan(offers, [...wishes, ...present]);
  if (!plan || !owner) return null;
  const spare = fleetOf(charters, owner);
  for (const train of lines.map(({ name }) => trainOf(plan, name))) {
    if (train) spare.splice(spare.indexOf(train), 1);
  }
  const optionText = (train: string) => {
    const change = state.trains.find((each) => each.train === train)?.runAdjustment ?? 0;
    if (change === 0) return train || "none";
    return `${train} (${change > 0 ? "+" : ""}${money(change)} a run)`;
  };
  return (
    <div role="group" aria-label="Assignment" className="decision-section">
      <div className="offer-row offer-even">
        {lines.map(({ name, hasOperated, lastRevenue }) => (
          <SelectField
            key={name}
            label={`Line ${name}`}
            hint={hasOperated && `Last run ${money(lastRevenue)}`}
            value={trainOf(plan, name)}
            onChange={({ target }) =>
              wish([[name, target.value], ...wishes.filter(([line]) => line !== name)])
            }
          >
            {[...new Set(offers.map((offer) => trainOf(offer, name)))].map((train) => (
              <option key={train} value={train}>
                {optionText(train)}
              </option>
            ))}
          </SelectField>
        ))}
      </div>
      {spare.length > 0 && (
        <p>
          This leaves spare: <TrainTags trains={spare} />
        </p>
      )}
      <OfferButton offer={plan} variant="primary" />
    </div>
  );
}
