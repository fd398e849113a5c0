// The places that one stop could take on a flat, unturned hex, each with its track.

import type { Face } from "../../../gen/railhead/v1/view_pb";
import { arc, bend, line, reversed, split, type Curve } from "./curve";
import { exitsOf, type EdgeEnd, type Exit } from "./ends";
import { apothem, edgePoint, edges, inward, laneShift } from "./hex";
import { degreesOf, distance, dot, mean, minus, origin, plus, polar, times } from "./point";
import type { Point } from "./point";

export interface StopSite {
  readonly centre: Point;
  /** The centres of a city's slots, the one of a town, and none for an off-board area. */
  readonly discs: readonly Point[];
  readonly discRadius: number;
  /** The direction of the track, for a stop that lies on one unbroken line. */
  readonly heading?: number;
  /** By segment, from its edge to the stop. */
  readonly track: ReadonlyMap<number, Curve>;
  /** How bad it looks, taken alone. */
  readonly cost: number;
}

const townRadius = 7.5;
const spikeLength = 21;

const at = (end: EdgeEnd) => edgePoint(end.edge, "flat", end.lane);

export function throughTrack(from: EdgeEnd, to: EdgeEnd): Curve {
  return arc(at(from), inward(from.edge, "flat"), at(to), times(inward(to.edge, "flat"), -1));
}

/** Slots in a ring, the first on the left when `degrees` is 0. */
export function slotCentres(centre: Point, slots: number, size: number, degrees = 0): Point[] {
  if (slots <= 1) return [centre];
  const ring = size / Math.sin(Math.PI / slots);
  const first = degrees + 270 - 180 / slots;
  return Array.from({ length: slots }, (_, slot) =>
    plus(centre, polar(first + (360 * slot) / slots, ring)),
  );
}

function slotRadius(face: Face): number {
  const slots = face.stops.reduce((sum, stop) => sum + stop.slots, 0);
  if (face.stops.length === 1) return slots > 3 ? 12.5 : slots > 2 ? 13 : 14.5;
  return slots > 3 ? 10.5 : slots > 2 || face.stops.length > 2 ? 11.5 : 13;
}

function overhang(discs: readonly Point[], size: number): number {
  const excess = (disc: Point, edge: number) =>
    Math.max(0, size + 5 - apothem - dot(disc, inward(edge, "flat")));
  return discs.reduce((sum, disc) => sum + Math.max(...edges.map((e) => excess(disc, e))), 0);
}

/** How far the discs come within the length of track that should show at each edge. */
function hiddenExits(discs: readonly Point[], size: number, exits: readonly Exit[]): number {
  const hidden = (exit: Exit) =>
    Math.max(0, ...discs.map((disc) => size + 11 - distance(disc, at(exit))));
  return exits.reduce((sum, exit) => sum + hidden(exit), 0);
}

function offboardSite(exits: readonly Exit[]): StopSite {
  const spike = (exit: Exit) =>
    line(at(exit), plus(at(exit), times(inward(exit.edge, "flat"), spikeLength)));
  const track = new Map(exits.map((exit) => [exit.segment, spike(exit)]));
  return { centre: origin, discs: [], discRadius: 0, track, cost: 0 };
}

function siteOnLine(from: Exit, to: Exit, t: number, size: number): StopSite {
  const [before, after] = split(throughTrack(from, to), t);
  const centre = before[3];
  return {
    centre,
    discs: [centre],
    discRadius: size,
    heading: degreesOf(minus(after[1], before[2])),
    track: new Map([
      [from.segment, before],
      [to.segment, reversed(after)],
    ]),
    cost: Math.abs(t - 0.5) * 12 + overhang([centre], size) * 6,
  };
}

/** A town on the stem of a fork. */
function siteOnStem(stem: Exit, branches: readonly Exit[]): StopSite {
  const centre = times(at(stem), 0.5);
  const outward = times(inward(stem.edge, "flat"), -1);
  const track = new Map([[stem.segment, line(at(stem), centre)]]);
  for (const branch of branches) {
    track.set(branch.segment, arc(at(branch), inward(branch.edge, "flat"), centre, outward));
  }
  const heading = degreesOf(outward);
  return { centre, discs: [centre], discRadius: townRadius, heading, track, cost: 0 };
}

function freeSite(centre: Point, exits: readonly Exit[], slots: number, size: number): StopSite {
  const discs = slotCentres(centre, slots, size, degreesOf(centre) + 90);
  const track = new Map(
    exits.map((exit) => {
      const aim = slots > 1 ? plus(centre, laneShift(exit.edge, exit.lane, "flat")) : centre;
      return [exit.segment, bend(at(exit), inward(exit.edge, "flat"), aim)];
    }),
  );
  const ideal = times(mean(exits.map(at)), exits.length === 1 || slots > 1 ? 0.5 : 0.7);
  const astray =
    exits.length > 0 ? distance(centre, ideal) : Math.abs(distance(centre, origin) - 20) / 2;
  return {
    centre,
    discs,
    discRadius: size,
    track,
    cost: astray + overhang(discs, size) * 6 + hiddenExits(discs, size, exits) * 3,
  };
}

const ringPoints = [8, 15, 22, 29].flatMap((length) =>
  Array.from({ length: 12 }, (_, step) => polar(180 + step * 30, length)),
);
const placesOnLine = [0.5, 0.4, 0.6, 0.3, 0.7, 0.22, 0.78];

/** The best first. */
export function stopSites(face: Face, stop: number): StopSite[] {
  const { kind, slots } = face.stops[stop] ?? { kind: "town", slots: 0 };
  const exits = exitsOf(face, stop);
  if (kind === "offboard") return [offboardSite(exits)];

  const size = kind === "city" ? slotRadius(face) : townRadius;
  const [first, second] = exits;
  const onLine =
    first && second && exits.length === 2 && first.edge !== second.edge && slots <= 1
      ? placesOnLine.map((t) => siteOnLine(first, second, t, size))
      : [];

  if (face.stops.length === 1) {
    const branches = exits.filter((exit) => exit.merging);
    const stem = exits.find((exit) => !exit.merging);
    if (kind === "town" && stem && branches.length === exits.length - 1 && branches.length > 0) {
      return [siteOnStem(stem, branches)];
    }
    if (kind === "town" && onLine.length > 0) return onLine;
    // A lone town keeps to its own side of any other track.
    const alone = kind === "city" || exits.length === face.segments.length;
    if (alone) return [freeSite(origin, exits, slots, size)];
  }
  const free = [origin, ...ringPoints].map((centre) => freeSite(centre, exits, slots, size));
  const offLine = onLine.length > 0 ? 12 : 0;
  return [...onLine, ...free.map((site) => ({ ...site, cost: site.cost + offLine }))].sort(
    (a, b) => a.cost - b.cost,
  );
}
