import { memo } from "react";
import type { Components } from "../../../gen/railhead/v1/view_pb";
import { edgeCorners, hexCentre, outline } from "../geometry/hex";
import { plus, svgPoint, translate } from "../geometry/point";
import { edgeCostPoint } from "../notes";
import { orientationOf } from "../scene";

/** Bands round the land, as an engraver shades a coast. */
export const Coast = memo(function Coast({ components }: { components: Components }) {
  const orientation = orientationOf(components);
  return [1.34, 1.17, 1.035].map((scale, band) => (
    <g key={band} className={`art-coast band-${band}`}>
      {components.hexes.map((hex) => (
        <polygon
          key={hex.name}
          points={outline(orientation, scale)}
          transform={translate(hexCentre(hex, orientation))}
        />
      ))}
    </g>
  ));
});

/** Edges that no track may cross, and those that cost money. */
export const Borders = memo(function Borders({ components }: { components: Components }) {
  const orientation = orientationOf(components);
  const along = (list: "walls" | "costlyEdges") =>
    components.hexes
      .flatMap((hex) =>
        hex[list].map((edge) =>
          edgeCorners(edge, orientation)
            .map((corner) => svgPoint(plus(hexCentre(hex, orientation), corner)))
            .join("L"),
        ),
      )
      .map((points) => `M${points}`)
      .join("");
  return (
    <>
      <path className="art-river" d={along("costlyEdges")} />
      <path className="art-wall" d={along("walls")} />
      {components.hexes.flatMap((hex) =>
        hex.costlyEdges.map((edge) => (
          <g
            key={`${hex.name}/${edge}`}
            className="art-toll"
            transform={translate(
              plus(hexCentre(hex, orientation), edgeCostPoint(edge, orientation)),
            )}
          >
            <circle r={7.5} />
            <text y={3}>{hex.edgeCost}</text>
          </g>
        )),
      )}
    </>
  );
});
