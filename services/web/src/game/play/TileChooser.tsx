import type { Offer } from "../../gen/railhead/v1/action_pb";
import { Button } from "../../ui";
import { useGame } from "../context";
import { describeTrack } from "../map/describe";
import { tileScene } from "../map/scene";
import { Tile } from "../map/Tile";
import { Gain } from "./Gain";
import { layOf, laysByTile } from "./mapOffers";
import { usePlay, type Choice } from "./playContext";
import { mostGainful } from "./useAdvice";

function TileButton({ rotations, choice }: { rotations: Offer[]; choice: Choice }) {
  const { components, state, money } = useGame();
  const { choose, rotate, advice } = usePlay();
  const chosen = rotations.find((offer) => offer === choice.lay);
  const best = mostGainful(rotations, advice.gains);
  const offer = chosen ?? best ?? rotations[0];
  const lay = layOf(offer);
  if (!offer || !lay) return null;
  const unlimited = components.tiles.find(({ name }) => name === lay.tile)?.unlimited;
  return (
    <button
      type="button"
      className="play-tile"
      aria-pressed={chosen !== undefined}
      onClick={() => (chosen ? rotate() : choose(choice.hex, choice.madeIn, offer))}
    >
      <Tile name={lay.tile} rotation={lay.rotation} size={62} decorative />
      <span>
        <span className="visually-hidden">Tile </span>
        <b>{lay.tile}</b>
        {lay.power && ` with ${lay.power}`}{" "}
        {!unlimited && <span className="muted">({state.tilesLeft[lay.tile] ?? 0} left)</span>}
      </span>
      {offer.cost > 0 && <span> {money(offer.cost)}</span>}
      <Gain offer={best} />
    </button>
  );
}

function RotationButton({ offer, choice }: { offer: Offer; choice: Choice }) {
  const { components } = useGame();
  const { choose } = usePlay();
  const lay = layOf(offer);
  if (!lay) return null;
  return (
    <button
      type="button"
      className="play-tile"
      aria-pressed={offer === choice.lay}
      onClick={() => choose(choice.hex, choice.madeIn, offer)}
    >
      <Tile name={lay.tile} rotation={lay.rotation} size={38} decorative />
      <span className="visually-hidden">
        Rotation {lay.rotation}: {describeTrack(tileScene(components, lay.tile, lay.rotation))}
      </span>
      <Gain offer={offer} />
    </button>
  );
}

function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

/** The legal tiles of the chosen hex, the rotations of the chosen tile, and the button to lay it. */
export function TileChooser({ choice }: { choice: Choice }) {
  const { busy, submit, money } = useGame();
  const { offersByHex, cancel } = usePlay();
  const { lay } = choice;
  const action = lay?.action;
  if (!lay || !action) return null;
  const tiles = laysByTile(offersByHex.get(choice.hex) ?? []);
  return (
    <div ref={bringIntoView} className="play-lay">
      <div role="group" aria-label="Legal tiles" className="play-tiles">
        {tiles.map((rotations, index) => (
          <TileButton key={index} rotations={rotations} choice={choice} />
        ))}
      </div>
      <div role="group" aria-label="Rotations" className="play-tiles play-rotations">
        {tiles
          .find((rotations) => rotations.includes(lay))
          ?.map((offer, index) => (
            <RotationButton key={index} offer={offer} choice={choice} />
          ))}
      </div>
      <div className="row play-confirm">
        <Button variant="primary" busy={busy} onClick={() => void submit(action)}>
          Lay tile{lay.cost > 0 && ` for ${money(lay.cost)}`}
        </Button>
        <Button variant="quiet" onClick={cancel}>
          Cancel
        </Button>
      </div>
    </div>
  );
}
