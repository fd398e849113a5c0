// What the map points out: where the player may act, what changed last, and what is chosen.

import { useGame } from "../context";
import { liveryOf } from "../livery";
import { cityOf, hexOf, layOf, type Place } from "../play/mapOffers";
import { usePlay } from "../play/playContext";
import { mostGainful } from "../play/useAdvice";
import { TokenArt } from "../Token";
import { stopCircle } from "./drawing";
import { edgeCorners, edges, outline } from "./geometry/hex";
import { between, plus, svgPoint, times, translate } from "./geometry/point";
import { orientationOf } from "./scene";

export function HexOutline({ hex, kind, scale }: { hex: string; kind: string; scale: number }) {
  const { components } = useGame();
  const centre = usePlay().board.get(hex)?.centre;
  const points = outline(orientationOf(components), scale);
  return (
    centre && <polygon className={`mark-${kind}`} points={points} transform={translate(centre)} />
  );
}

/** Under the track: a frame in each hex with an offer, and corners in those that changed last. */
export function GroundMarks({ built }: { built: ReadonlySet<string> }) {
  const orientation = orientationOf(useGame().components);
  const { board, offersByHex, choice } = usePlay();
  const corners = edges
    .map((edge) => {
      const [before, corner] = edgeCorners(edge, orientation);
      const [, after] = edgeCorners(edge + 1, orientation);
      const points = [between(corner, before, 0.27), corner, between(corner, after, 0.27)];
      return `M${points.map((point) => svgPoint(times(point, 0.93))).join("L")}`;
    })
    .join("");
  return (
    <>
      {[...offersByHex.keys()]
        .filter((hex) => hex !== choice?.hex)
        .map((hex) => (
          <HexOutline key={hex} hex={hex} kind="offered" scale={0.935} />
        ))}
      {[...built].map((hex) => {
        const centre = board.get(hex)?.centre;
        return (
          centre && (
            <path key={hex} className="mark-last" d={corners} transform={translate(centre)} />
          )
        );
      })}
    </>
  );
}

function Ring({ place }: { place: Place }) {
  const circle = stopCircle(usePlay().board, place);
  if (!circle) return null;
  return (
    <g transform={translate(circle.centre)}>
      <circle className="mark-ring-bed" r={circle.size + 5} />
      <circle className="mark-ring" r={circle.size + 5} />
    </g>
  );
}

/** The token that the considered offer would place. */
function StationPreview() {
  const { components } = useGame();
  const { board, considered } = usePlay();
  const city = cityOf(considered);
  const company = considered?.action?.company;
  const { centre, drawing } = (city && board.get(city.hex)) ?? {};
  if (considered?.kind !== "place_station" || !city || !company || !centre) return null;
  const slots = drawing?.scene.slots[city.stop] ?? [];
  const own = slots.findIndex((slot) => slot.kind === "home" && slot.company === company);
  const stop = drawing?.layout.stops[city.stop];
  const disc = stop?.discs[own >= 0 ? own : slots.findIndex(({ kind }) => kind === "empty")];
  if (!stop || !disc) return null;
  return (
    <g transform={translate(plus(centre, disc))}>
      <TokenArt name={company} livery={liveryOf(components, company)} radius={stop.discRadius} />
    </g>
  );
}

/** Over everything. */
export function TopMarks() {
  const { offers } = useGame();
  const { board, choice, considered, editor, offersByHex, advice } = usePlay();
  const cities = (considered ? [considered] : offers).flatMap((offer) => cityOf(offer) ?? []);
  const framed = (considered && hexOf(considered)) ?? choice?.hex;
  return (
    <g className="map-art" aria-hidden>
      {(editor?.joinable ?? cities).map((place, index) => (
        <Ring key={index} place={place} />
      ))}
      <StationPreview />
      {framed && <HexOutline hex={framed} kind="chosen-bed" scale={1.03} />}
      {framed && <HexOutline hex={framed} kind="chosen" scale={1.03} />}
      {[...offersByHex].map(([hex, there]) => {
        const best = mostGainful(there, advice.gains);
        const centre = board.get(hex)?.centre;
        if (!best || !centre || (hex === choice?.hex && layOf(choice.lay))) return null;
        return (
          <g key={hex} className="mark-gain" transform={translate(plus(centre, { x: 24, y: -34 }))}>
            <rect x={-21} y={-11} width={42} height={22} rx={11} />
            <text y={5.5}>+{advice.gains.get(best)}</text>
          </g>
        );
      })}
    </g>
  );
}
