import { memo } from "react";
import type { Drawing } from "../drawing";
import { mapCurve, pathOf, reversed, type Curve } from "../geometry/curve";
import { edgeOf, joinedSegments, stopsOf } from "../geometry/ends";
import { tilt } from "../geometry/hex";
import { degreesOf, minus, plus, polar, svgPoint, turned } from "../geometry/point";
import { throughTrack } from "../geometry/stopSites";
import { stubTrack } from "../notes";

/** Track that a route cannot go on from tapers. */
function Spike({ curve: [edge, , , tip], gauge }: { curve: Curve; gauge: string }) {
  const side = polar(degreesOf(minus(tip, edge)) + 90, 6);
  const points = [plus(edge, side), tip, minus(edge, side)].map(svgPoint).join(" ");
  return <polygon className={`art-spike gauge-${gauge}`} points={points} />;
}

export const Track = memo(function Track({ drawing: { scene, layout } }: { drawing: Drawing }) {
  const { face } = scene;
  const pieces = face.segments.flatMap((segment, index) => {
    const curve = layout.track[index];
    if (!curve) return [];
    return {
      gauge: segment.gauge,
      // From the edge, so that dashes meet those of the neighbour alike.
      curve: edgeOf(segment.a) ? curve : reversed(curve),
      tapers: stopsOf(segment).some((stop) => face.stops[stop]?.endsRoute),
    };
  });
  const [from, to] = scene.stubs.map((edge) => ({ edge, lane: 0 }));
  const plan =
    from && to && mapCurve(throughTrack(from, to), (at) => turned(at, tilt(scene.orientation)));
  return (
    <>
      {plan && <path className="art-plan" d={pathOf([plan])} />}
      {scene.stubs.map((edge) => (
        <path key={edge} className="art-stub" d={pathOf([stubTrack(edge, scene.orientation)])} />
      ))}
      {/* Each group has its own bed, so a crossing shows as a bridge and a junction does not. */}
      {joinedSegments(face).map((group, index) => {
        const own = pieces.filter((_, segment) => group.includes(segment));
        const lines = own.filter(({ tapers, gauge }) => !tapers || gauge === "dotted");
        const stroke = (part: string, gauges?: string[]) =>
          lines.map(
            ({ gauge, curve }, key) =>
              (!gauges || gauges.includes(gauge)) && (
                <path key={key} className={`art-${part} gauge-${gauge}`} d={pathOf([curve])} />
              ),
          );
        return (
          <g key={index}>
            {stroke("bed")}
            {stroke("rail")}
            {stroke("core", ["narrow", "dual"])}
            {own.map((piece, key) => !lines.includes(piece) && <Spike key={key} {...piece} />)}
          </g>
        );
      })}
    </>
  );
});
