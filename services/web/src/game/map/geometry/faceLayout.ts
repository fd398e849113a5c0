import type { Face } from "../../../gen/railhead/v1/view_pb";
import { line, mapCurve, reversed, type Curve } from "./curve";
import { edgeOf, stopOf } from "./ends";
import { tilt, type Orientation } from "./hex";
import { placeStops } from "./placeStops";
import { origin, turned, type Point } from "./point";
import { slotCentres, throughTrack, type StopSite } from "./stopSites";

export type StopLayout = Pick<StopSite, "centre" | "discs" | "discRadius" | "heading">;

/** Where a face's parts lie, measured from the centre of its hex. */
export interface FaceLayout {
  readonly stops: readonly StopLayout[];
  /** By segment, from its end `a` to its end `b`. */
  readonly track: readonly Curve[];
}

function unturnedLayout(face: Face): FaceLayout {
  const plain = face.segments.map((segment) => {
    const [from, to] = [edgeOf(segment.a), edgeOf(segment.b)];
    return from && to && throughTrack(from, to);
  });
  const sites = placeStops(
    face,
    plain.filter((curve) => curve !== undefined),
  );
  const track = face.segments.map((segment, index) => {
    const [from, to] = [segment.a, segment.b].map((end) => sites[stopOf(end) ?? -1]);
    const backwards = from?.track.get(index);
    return (
      plain[index] ??
      to?.track.get(index) ??
      (backwards ? reversed(backwards) : line(from?.centre ?? origin, to?.centre ?? origin))
    );
  });
  return { stops: sites, track };
}

function turnedLayout(layout: FaceLayout, degrees: number): FaceLayout {
  const turn = (point: Point) => turned(point, degrees);
  return {
    track: layout.track.map((curve) => mapCurve(curve, turn)),
    stops: layout.stops.map(({ centre, discs, discRadius, heading }) => ({
      centre: turn(centre),
      // A lone city stays level, which leaves room for its name.
      discs:
        layout.stops.length === 1 && discs.length > 1
          ? slotCentres(turn(centre), discs.length, discRadius)
          : discs.map(turn),
      discRadius,
      ...(heading === undefined ? {} : { heading: heading + degrees }),
    })),
  };
}

const unturnedLayouts = new WeakMap<Face, FaceLayout>();

export function faceLayout(face: Face, rotation: number, orientation: Orientation): FaceLayout {
  const layout = unturnedLayouts.get(face) ?? unturnedLayout(face);
  unturnedLayouts.set(face, layout);
  return turnedLayout(layout, rotation * 60 + tilt(orientation));
}
