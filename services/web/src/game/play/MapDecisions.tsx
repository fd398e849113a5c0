import { SelectField } from "../../ui";
import { useGame } from "../context";
import { hexTitle } from "../map/describe";
import { useWideScreen } from "../page/useWideScreen";
import { RoutePanel } from "../routes/RoutePanel";
import { AdviceList, AdviceSwitch } from "./AdviceList";
import { cityOf, layOf } from "./mapOffers";
import { PlaceOffers } from "./PlaceOffers";
import "./play.css";
import { usePlay } from "./playContext";
import { TileChooser } from "./TileChooser";

function LayDecision({ hexes }: { hexes: readonly string[] }) {
  const { board, choice, choose, cancel } = usePlay();
  const wide = useWideScreen();
  return (
    <div role="group" aria-label="Track" className="play-chooser">
      <div className="play-hex">
        <SelectField
          label="Hex"
          value={choice?.lay ? choice.hex : ""}
          onChange={({ target }) => (target.value ? choose(target.value, "panel") : cancel())}
        >
          <option value="">Here or on the map</option>
          {hexes.map((hex) => {
            const scene = board.get(hex)?.drawing.scene;
            return (
              <option key={hex} value={hex}>
                {scene ? hexTitle(scene) : hex}
              </option>
            );
          })}
        </SelectField>
        <AdviceSwitch />
      </div>
      {choice && (choice.madeIn === "panel" || !wide) && <TileChooser choice={choice} />}
    </div>
  );
}

/** The decisions that can also be made on the map. None of them needs it. */
export function MapDecisions() {
  const { offers } = useGame();
  const { offersByHex, editor, advice } = usePlay();
  const hexes = [...offersByHex].flatMap(([hex, there]) => (there.some(layOf) ? [hex] : []));
  const stations = offers.filter(cityOf);
  return (
    <>
      {editor && <RoutePanel editor={editor} />}
      {hexes.length > 0 && <LayDecision hexes={hexes} />}
      {stations.length > 0 && (
        <div role="group" aria-label="Stations" className="play-chooser">
          <PlaceOffers offers={stations} />
        </div>
      )}
      {hexes.length === 0 && advice.available && (
        <div>
          <AdviceSwitch />
        </div>
      )}
      <AdviceList />
    </>
  );
}
