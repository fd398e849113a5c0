import { plus, polar, svgPoint, times, type Point } from "./point";

/** From a hex's centre to a corner, in the units of the drawing. */
export const radius = 50;
/** From a hex's centre to the middle of an edge. */
export const apothem = (radius * Math.sqrt(3)) / 2;
export const edges = [0, 1, 2, 3, 4, 5] as const;

export type Orientation = "flat" | "pointed";

const laneOffset = 7;

/** How far a hex is turned from a flat one, in degrees. */
export const tilt = (orientation: Orientation): number => (orientation === "pointed" ? 30 : 0);

export function edgeDegrees(edge: number, orientation: Orientation): number {
  return 90 + 60 * edge + tilt(orientation);
}

export function hexCentre({ x, y }: Point, orientation: Orientation): Point {
  return orientation === "pointed"
    ? { x: x * apothem, y: y * radius * 1.5 }
    : { x: x * radius * 1.5, y: y * apothem };
}

/** From the middle of an edge to its lane. Lane 1 lies clockwise of lane 2. */
export function laneShift(edge: number, lane: number, orientation: Orientation): Point {
  const side = lane === 0 ? 0 : lane === 1 ? 1 : -1;
  return polar(edgeDegrees(edge, orientation) + 90, side * laneOffset);
}

export function edgePoint(edge: number, orientation: Orientation, lane = 0): Point {
  return plus(polar(edgeDegrees(edge, orientation), apothem), laneShift(edge, lane, orientation));
}

/** The unit vector from an edge to the centre. */
export function inward(edge: number, orientation: Orientation): Point {
  return times(polar(edgeDegrees(edge, orientation)), -1);
}

export function edgeCorners(edge: number, orientation: Orientation): [Point, Point] {
  const degrees = edgeDegrees(edge, orientation);
  return [polar(degrees - 30, radius), polar(degrees + 30, radius)];
}

/** The `points` of an SVG polygon. */
export function outline(orientation: Orientation, scale = 1): string {
  return edges.map((edge) => svgPoint(times(edgeCorners(edge, orientation)[0], scale))).join(" ");
}

const compass = {
  flat: ["south", "south-west", "north-west", "north", "north-east", "south-east"],
  pointed: ["south-west", "west", "north-west", "north-east", "east", "south-east"],
};

export function edgeName(edge: number, orientation: Orientation): string {
  return compass[orientation][edge % 6] ?? "";
}
