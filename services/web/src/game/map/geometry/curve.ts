import { between, distance, dot, minus, plus, svgPoint, times, type Point } from "./point";

/** A cubic Bézier curve. */
export type Curve = readonly [Point, Point, Point, Point];

export function line(from: Point, to: Point): Curve {
  return [from, between(from, to, 1 / 3), between(from, to, 2 / 3), to];
}

/** Leaves `from` and arrives at `to` along unit vectors. It is a circle's arc where one fits. */
export function arc(from: Point, leaving: Point, to: Point, arriving: Point): Curve {
  const turn = Math.acos(Math.max(-1, Math.min(1, dot(leaving, arriving))));
  const handle = distance(from, to) / (3 * Math.cos(turn / 4) ** 2);
  return [from, plus(from, times(leaving, handle)), minus(to, times(arriving, handle)), to];
}

/** Leaves `from` along a unit vector, and bends towards `to`. */
export function bend(from: Point, leaving: Point, to: Point): Curve {
  const knee = plus(from, times(leaving, distance(from, to) * 0.5));
  return [from, between(from, knee, 2 / 3), between(to, knee, 2 / 3), to];
}

export function split([a, b, c, d]: Curve, t: number): [Curve, Curve] {
  const [ab, bc, cd] = [between(a, b, t), between(b, c, t), between(c, d, t)];
  const [abc, bcd] = [between(ab, bc, t), between(bc, cd, t)];
  const cut = between(abc, bcd, t);
  return [
    [a, ab, abc, cut],
    [cut, bcd, cd, d],
  ];
}

export const reversed = ([a, b, c, d]: Curve): Curve => [d, c, b, a];
export const pointOn = (curve: Curve, t: number): Point => split(curve, t)[0][3];

export function mapCurve([a, b, c, d]: Curve, move: (point: Point) => Point): Curve {
  return [move(a), move(b), move(c), move(d)];
}

/** Points along the curve, about `gap` apart, with both ends. */
export function samples(curve: Curve, gap: number): Point[] {
  const steps = Math.max(1, Math.ceil(distance(curve[0], curve[3]) / gap));
  return Array.from({ length: steps + 1 }, (_, step) => pointOn(curve, step / steps));
}

/** One SVG path. Curves that follow on are joined, so that dashes run through. */
export function pathOf(curves: readonly Curve[]): string {
  let end: Point | undefined;
  return curves
    .map(([a, b, c, d]) => {
      const move = end && distance(end, a) < 0.5 ? "" : `M${svgPoint(a)}`;
      end = d;
      return `${move}C${svgPoint(b)} ${svgPoint(c)} ${svgPoint(d)}`;
    })
    .join("");
}
