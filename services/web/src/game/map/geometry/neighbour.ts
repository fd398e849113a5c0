import { distance, dot, minus, type Point } from "./point";

/** The nearest place that lies about that way, across any gap in the map. */
export function nearestTowards<Key>(
  from: Point,
  direction: Point,
  places: Iterable<readonly [Key, Point]>,
): Key | undefined {
  let best: { key: Key; cost: number } | undefined;
  for (const [key, place] of places) {
    const step = minus(place, from);
    if (dot(step, direction) < 1) continue;
    // Ties go to the right hand, so the opposite key leads back.
    const right = dot(step, { x: -direction.y, y: direction.x });
    const cost = distance(place, from) + Math.abs(right) / 2 - right / 1000;
    if (!best || cost < best.cost) best = { key, cost };
  }
  return best?.key;
}
