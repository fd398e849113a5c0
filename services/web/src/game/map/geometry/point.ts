/** A place or a direction in SVG coordinates: y grows downwards, so angles run clockwise. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export const origin: Point = { x: 0, y: 0 };

export const plus = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });
export const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });
export const times = (a: Point, factor: number): Point => ({ x: a.x * factor, y: a.y * factor });
export const dot = (a: Point, b: Point): number => a.x * b.x + a.y * b.y;
export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
export const between = (a: Point, b: Point, t: number): Point => plus(a, times(minus(b, a), t));
export const degreesOf = (a: Point): number => (Math.atan2(a.y, a.x) * 180) / Math.PI;

export function polar(degrees: number, length = 1): Point {
  const radians = (degrees * Math.PI) / 180;
  return { x: Math.cos(radians) * length, y: Math.sin(radians) * length };
}

export function turned(a: Point, degrees: number): Point {
  const { x: cos, y: sin } = polar(degrees);
  return { x: a.x * cos - a.y * sin, y: a.x * sin + a.y * cos };
}

export function mean(points: readonly Point[]): Point {
  return times(points.reduce(plus, origin), 1 / Math.max(points.length, 1));
}

/** As SVG attributes take it. */
export const svgPoint = (a: Point): string => `${a.x.toFixed(2)},${a.y.toFixed(2)}`;
export const translate = (a: Point): string => `translate(${svgPoint(a)})`;
