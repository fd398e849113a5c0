// Picks a site for each stop of a face, so that none covers another or track that is not its own.

import type { Face } from "../../../gen/railhead/v1/view_pb";
import { samples, type Curve } from "./curve";
import { stopsOf } from "./ends";
import { distance, type Point } from "./point";
import { stopSites, type StopSite } from "./stopSites";

interface Candidate {
  readonly site: StopSite;
  readonly track: readonly Point[];
  readonly cost: number;
}

const pointsOf = (curves: Iterable<Curve>) => [...curves].flatMap((curve) => samples(curve, 6));

/** How far the nearest of the points comes within `clearance` of the site's discs. */
function intrusion(site: StopSite, points: readonly Point[], clearance: number): number {
  let worst = 0;
  for (const disc of site.discs) {
    for (const point of points) {
      worst = Math.max(worst, site.discRadius + clearance - distance(disc, point));
    }
  }
  return worst;
}

function clash(a: Candidate, b: Candidate, gap: number): number {
  return (
    10 * intrusion(a.site, b.site.discs, b.site.discRadius + gap) +
    5 * (intrusion(a.site, b.track, 5) + intrusion(b.site, a.track, 5))
  );
}

export function placeStops(face: Face, plainTrack: readonly Curve[]): StopSite[] {
  const plain = pointsOf(plainTrack);
  const choices = face.stops.map((_, stop) =>
    stopSites(face, stop).map((site) => ({
      site,
      track: pointsOf(site.track.values()),
      cost: site.cost + 5 * intrusion(site, plain, 6),
    })),
  );
  const linked = (a: number, b: number) =>
    face.segments.some((segment) => [a, b].every((stop) => stopsOf(segment).includes(stop)));

  // Branch and bound: a face has at most a handful of stops.
  let best = { cost: Infinity, chosen: [] as Candidate[] };
  const leastFrom = (stop: number) =>
    choices.slice(stop).reduce((sum, all) => sum + Math.min(...all.map((one) => one.cost)), 0);
  const search = (chosen: Candidate[], cost: number) => {
    const stop = chosen.length;
    const candidates = choices[stop];
    if (!candidates) {
      best = { cost, chosen };
      return;
    }
    const rest = leastFrom(stop + 1);
    const gaps = chosen.map((_, other) => (linked(stop, other) ? 9 : 4));
    for (const candidate of candidates) {
      let total = cost + candidate.cost;
      for (const [other, placed] of chosen.entries()) {
        if (total + rest < best.cost) total += clash(candidate, placed, gaps[other] ?? 0);
      }
      if (total + rest < best.cost - 1e-6) search([...chosen, candidate], total);
    }
  };
  search([], 0);
  return best.chosen.map((candidate) => candidate.site);
}
