import { describe, expect, test } from "vitest";
import { pointOn, samples } from "../../../services/web/src/game/map/geometry/curve";
import { joinedSegments, stopsOf } from "../../../services/web/src/game/map/geometry/ends";
import { faceLayout } from "../../../services/web/src/game/map/geometry/faceLayout";
import * as hex from "../../../services/web/src/game/map/geometry/hex";
import { nearestTowards } from "../../../services/web/src/game/map/geometry/neighbour";
import * as notes from "../../../services/web/src/game/map/geometry/placeNotes";
import { distance, dot, origin, plus } from "../../../services/web/src/game/map/geometry/point";
import { city, face, town } from "./faces";

// By edge, as view.proto gives the coordinates.
const steps = {
  flat: [
    [0, 2],
    [-1, 1],
    [-1, -1],
    [0, -2],
    [1, -1],
    [1, 1],
  ],
  pointed: [
    [-1, 1],
    [-2, 0],
    [-1, -1],
    [1, -1],
    [2, 0],
    [1, 1],
  ],
} as const;

describe.each(["flat", "pointed"] as const)("%s hexes", (orientation) => {
  const neighbours = steps[orientation].map(([x, y]) => hex.hexCentre({ x, y }, orientation));

  test("an edge meets the neighbour's opposite one, and a lane its other lane", () => {
    neighbours.forEach((neighbour, edge) => {
      for (const [own, other] of [
        [0, 0],
        [1, 2],
        [2, 1],
      ]) {
        const across = plus(neighbour, hex.edgePoint((edge + 3) % 6, orientation, other));
        expect(distance(hex.edgePoint(edge, orientation, own), across)).toBeCloseTo(0);
      }
    });
  });

  test("a rotation takes track to the edges that the rules give it", () => {
    for (const rotation of hex.edges) {
      const [[from, , , to] = []] = faceLayout(face("0-2"), rotation, orientation).track;
      expect(distance(from ?? origin, hex.edgePoint(rotation, orientation))).toBeCloseTo(0);
      expect(distance(to ?? origin, hex.edgePoint(rotation + 2, orientation))).toBeCloseTo(0);
    }
  });

  test("an arrow key finds a neighbour, and the opposite key leads back", () => {
    const places = [...[origin, ...neighbours].entries()];
    for (const [x = 0, y = 0] of [
      [1, 0],
      [-1, 0],
      [0, 1],
      [0, -1],
    ]) {
      const reached = places[nearestTowards(origin, { x, y }, places) ?? 0]?.[1] ?? origin;
      expect(dot(reached, { x, y })).toBeGreaterThan(hex.radius);
      expect(nearestTowards(reached, { x: -x, y: -y }, places)).toBe(0);
    }
  });
});

test("a sharp curve is an arc about the corner between its edges", () => {
  const [, corner] = hex.edgeCorners(0, "flat");
  const points = faceLayout(face("0-1"), 0, "flat").track.flatMap((curve) => samples(curve, 5));
  expect(points.length).toBeGreaterThan(5);
  for (const point of points) expect(distance(point, corner)).toBeCloseTo(hex.radius / 2, 0);
});

test("a town lies halfway along its curve, and a lone city in the middle", () => {
  const [curve] = faceLayout(face("0-2"), 0, "flat").track;
  const [halt] = faceLayout(face("0-a 2-a", town()), 0, "flat").stops;
  expect(halt && curve && distance(halt.centre, pointOn(curve, 0.5))).toBeCloseTo(0);
  const [middle] = faceLayout(face("0-a 2-a", city(2)), 0, "flat").stops;
  expect(middle && distance(middle.centre, origin)).toBeCloseTo(0);
  expect(middle?.discs).toHaveLength(2);
});

test("crossing track is told from joined track", () => {
  expect(joinedSegments(face("0-3 1-4"))).toEqual([[0], [1]]);
  expect(joinedSegments(face("0-3 1-4 0-1"))).toEqual([[0, 1, 2]]);
  expect(joinedSegments(face("1.1-2 1.2-3"))).toEqual([[0], [1]]);
});

describe.each([
  ["two cities without track", face("", city(), city())],
  ["three cities on lines that cross", face("0-a 3-a 1-b 4-b 2-c 5-c", city(), city(), city())],
  ["three cities on curves", face("0-a 1-a 2-b 3-b 4-c 5-c", city(), city(), city())],
  ["two double cities", face("0-a 1-a 2-b 3-b", city(2), city(2))],
  ["a city and its port", face("2-a 3-a 4-a 5-a a-b", city(2), town())],
  ["a capital and a town", face("0-a 1-a 3-a 2-b 5.1-a 5.2-a a-b", city(4), town())],
  ["five halts", face("0-a 4-a 1-b 2-c 3-d 5-e", town(), town(), town(), town(), town())],
  ["a town beside a through line", face("2.2-a 5-a 2.1-4", town())],
])("%s", (_, crowded) => {
  const layout = faceLayout(crowded, 0, "flat");
  const discs = layout.stops.flatMap(({ discs, discRadius }, stop) =>
    discs.map((at) => ({ at, size: discRadius, stop })),
  );

  test("the stops lie within the hex, clear of each other and of others' track", () => {
    expect(new Set(discs.map(({ stop }) => stop)).size).toBe(crowded.stops.length);
    for (const { at, size, stop } of discs) {
      for (const edge of hex.edges) {
        expect(size - dot(at, hex.inward(edge, "flat"))).toBeLessThan(hex.apothem);
      }
      for (const other of discs.filter((each) => each.stop !== stop)) {
        expect(distance(at, other.at)).toBeGreaterThan(size + other.size);
      }
      const foreign = layout.track.filter((_, index) => {
        const segment = crowded.segments[index];
        return segment && !stopsOf(segment).includes(stop);
      });
      for (const point of foreign.flatMap((curve) => samples(curve, 2))) {
        expect(distance(at, point)).toBeGreaterThan(size);
      }
    }
  });
});

test("notes that want one place get room clear of the city, its track and each other", () => {
  const obstacles = notes.obstaclesOf(faceLayout(face("0-a 3-a", city()), 0, "flat"));
  const size = { width: 18, height: 18, rounding: 9 };
  const wanted = { sizes: [size], near: origin, pull: 0.3, confinement: 12 };
  const rooms = notes.placeNotes([wanted, wanted], obstacles, "flat");
  const [first, second] = rooms.map(({ centre }) => ({ ...size, centre }));
  for (const { centre } of rooms) {
    for (const obstacle of obstacles) expect(notes.overlap(centre, size, obstacle)).toBeLessThan(1);
  }
  expect(first && second && notes.overlap(first.centre, size, second)).toBeLessThan(1);
});
