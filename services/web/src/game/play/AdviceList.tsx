import { Button, ErrorNotice } from "../../ui";
import { useGame } from "../context";
import { Tile } from "../map/Tile";
import { Gain } from "./Gain";
import { layOf } from "./mapOffers";
import { usePlay } from "./playContext";

const MOST_LISTED = 4;

export function AdviceSwitch() {
  const { available, shown, setWanted } = usePlay().advice;
  if (!available) return null;
  return (
    <Button aria-pressed={shown} onClick={() => setWanted(!shown)}>
      Advice
    </Button>
  );
}

/** The lays that add most to this turn's run. */
export function AdviceList() {
  const { money } = useGame();
  const { advice, choose } = usePlay();
  if (!advice.shown) return null;
  if (advice.error) return <ErrorNotice error={advice.error} />;
  const gainful = [...advice.gains].filter(([, gain]) => gain > 0).map(([offer]) => offer);
  return (
    <div role="group" aria-label="Advice" className="play-chooser">
      <p role="status" className="small muted">
        {advice.revenue === undefined
          ? "Working out the runs…"
          : `The best run earns ${money(advice.revenue)} now. ${
              gainful.length > 0 ? "The figures show what a move adds." : "No one move adds to it."
            }`}
      </p>
      <div className="play-tiles">
        {gainful
          .filter(layOf)
          .slice(0, MOST_LISTED)
          .map((offer, index) => {
            const { hex = "", tile = "", rotation } = layOf(offer) ?? {};
            return (
              <button
                key={index}
                type="button"
                className="play-tile"
                onClick={() => choose(hex, "panel", offer)}
              >
                <Tile name={tile} rotation={rotation} size={46} decorative />
                <span>
                  {tile} on <b>{hex}</b>
                </span>
                {offer.cost > 0 && <span> {money(offer.cost)}</span>}
                <Gain offer={offer} />
              </button>
            );
          })}
      </div>
    </div>
  );
}
