import { memo } from "react";
import type { Drawing } from "../drawing";
import { edgeCorners, edges, outline } from "../geometry/hex";
import { svgPoint } from "../geometry/point";

/** A hex's colour and border. */
export const Ground = memo(function Ground({ drawing: { scene } }: { drawing: Drawing }) {
  const { orientation, face, seams, tile } = scene;
  const border = edges
    .filter((edge) => !seams.includes(edge))
    .map((edge) => `M${edgeCorners(edge, orientation).map(svgPoint).join("L")}`)
    .join("");
  return (
    <>
      <polygon
        className={`art-ground paint-${face.colour} terrain-${face.colour === "white" ? face.terrain : "built"}`}
        points={outline(orientation, seams.length > 0 ? 1.01 : 1)}
      />
      {tile && <polygon className="art-bevel" points={outline(orientation, 0.955)} />}
      <path className="art-border" d={border} />
    </>
  );
});
