// Finds room in a hex for what is written on it: revenues, names, costs.

import { samples } from "./curve";
import type { FaceLayout } from "./faceLayout";
import { apothem, edges, inward, type Orientation } from "./hex";
import { distance, dot, origin, type Point } from "./point";

export interface Size {
  readonly width: number;
  readonly height: number;
  /** The radius of its corners. */
  readonly rounding: number;
}

export interface Obstacle extends Size {
  readonly centre: Point;
  /** How much it matters if it is covered. */
  readonly weight: number;
}

export interface RoomWanted {
  /** The shapes that the note can take, the best first. */
  readonly sizes: readonly Size[];
  readonly near: Point;
  /** How much each unit away from `near` matters. */
  readonly pull: number;
  /** How much each unit outside the hex matters. */
  readonly confinement: number;
  /** What only this note keeps away from. */
  readonly shuns?: readonly Obstacle[];
}

export interface Room {
  readonly centre: Point;
  /** Which of the sizes. */
  readonly variant: number;
  /** How much it covers. */
  readonly crowding: number;
}

export function circle(centre: Point, size: number, weight: number): Obstacle {
  return { centre, width: 2 * size, height: 2 * size, rounding: size, weight };
}

export function obstaclesOf(layout: FaceLayout): Obstacle[] {
  return [
    ...layout.stops.flatMap((stop) => stop.discs.map((at) => circle(at, stop.discRadius + 1, 14))),
    ...layout.track.flatMap((curve) => samples(curve, 7).map((at) => circle(at, 4.5, 1.2))),
  ];
}

/** How deep two rounded boxes lie in each other; 0 if they are apart. */
export function overlap(centre: Point, size: Size, other: Size & { centre: Point }): number {
  const rounding = size.rounding + other.rounding;
  const dx = Math.abs(centre.x - other.centre.x) - (size.width + other.width) / 2 + rounding;
  const dy = Math.abs(centre.y - other.centre.y) - (size.height + other.height) / 2 + rounding;
  if (dx >= rounding || dy >= rounding) return 0;
  return Math.max(0, rounding - (dx > 0 && dy > 0 ? Math.hypot(dx, dy) : Math.max(dx, dy)));
}

function overhang(centre: Point, size: Size, normals: readonly Point[]): number {
  let worst = 0;
  for (const normal of normals) {
    const reach =
      Math.abs(normal.x) * (size.width / 2 - size.rounding) +
      Math.abs(normal.y) * (size.height / 2 - size.rounding) +
      size.rounding;
    worst = Math.max(worst, dot(centre, normal) + reach + 1.5 - apothem);
  }
  return worst;
}

const steps = Array.from({ length: 29 }, (_, step) => (step - 14) * 3);
const grid = steps
  .flatMap((y) => steps.map((x) => ({ x, y })))
  .filter((point) => distance(point, origin) < apothem);

/** Places each note in turn where it covers least, so the most important should come first. */
export function placeNotes(
  wanted: readonly RoomWanted[],
  obstacles: readonly Obstacle[],
  orientation: Orientation,
): Room[] {
  const taken = [...obstacles];
  const normals = edges.map((edge) => inward(edge, orientation));
  return wanted.map(({ sizes, near, pull, confinement, shuns = [] }) => {
    const inTheWay = [...taken, ...shuns];
    let best = { cost: Infinity, centre: near, variant: 0, crowding: 0 };
    sizes.forEach((size, variant) => {
      for (const centre of [near, ...grid]) {
        const away = variant * 4 + distance(centre, near) * pull;
        if (away >= best.cost) continue;
        let crowding = overhang(centre, size, normals) * confinement;
        for (const other of inTheWay) {
          if (away + crowding >= best.cost) break;
          crowding += overlap(centre, size, other) * other.weight;
        }
        if (away + crowding < best.cost)
          best = { cost: away + crowding, centre, variant, crowding };
      }
    });
    const size = sizes[best.variant];
    if (size)
      taken.push({
        ...size,
        width: size.width + 2,
        height: size.height + 1,
        centre: best.centre,
        weight: 16,
      });
    return { centre: best.centre, variant: best.variant, crowding: best.crowding };
  });
}
