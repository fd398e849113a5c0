import { create, type MessageInitShape } from "@bufbuild/protobuf";
import { describe, expect, test } from "vitest";
import { liveries } from "../../../services/web/src/game/livery";
import { describeFace } from "../../../services/web/src/game/map/describe";
import { boardOf } from "../../../services/web/src/game/map/drawing";
import { distance } from "../../../services/web/src/game/map/geometry/point";
import { curvesOfRoute, stopsOnRoute } from "../../../services/web/src/game/routes/routePath";
import { toggleStop } from "../../../services/web/src/game/routes/sketches";
import * as actions from "../../../services/web/src/gen/railhead/v1/action_pb";
import * as view from "../../../services/web/src/gen/railhead/v1/view_pb";
import { city, face, town } from "./faces";

const components = create(view.ComponentsSchema, {
  hexes: [
    { name: "A1", x: 0, y: 0, face: face("0-a 2-b", city(), city()) },
    { name: "A3", x: 0, y: 2, face: face("0-a 3-a", town()) },
    { name: "A5", x: 0, y: 4, face: face("3-a", city()) },
  ],
  tiles: [{ name: "OO", face: face("0-a 1-a 4-b 5-b", city(1, 40), city(1, 40)) }],
  companies: [
    { name: "N", home: { hex: "A1", stop: 1 } },
    { name: "S", home: { hex: "A5" } },
  ],
});

const stateWith = (hexes: MessageInitShape<typeof view.GameState_HexSchema>[]) =>
  create(view.GameStateSchema, { companies: [{ name: "N" }, { name: "S" }], hexes });

describe("a hex", () => {
  const built = stateWith([{ name: "A1", stations: [{ company: "S", stop: 0 }] }]);

  test("shows a home as kept only until its company has a station", () => {
    const slot = (state: view.GameState) =>
      boardOf(components, state).get("A5")?.drawing.scene.slots[0]?.[0];
    expect(slot(stateWith([]))).toEqual({ kind: "home", company: "S" });
    expect(slot(built)).toEqual({ kind: "empty" });
  });

  test("keeps stations and homes on their own track under a previewed tile", () => {
    const lay = create(actions.Action_LayTileSchema, { hex: "A1", tile: "OO", rotation: 2 });
    const scene = boardOf(components, built, lay).get("A1")?.drawing.scene;
    expect(scene && describeFace(scene, (amount) => `$${amount}`)).toBe(
      "Yellow tile OO. City, stop 1, worth $40, home of N, track to north-west, north. " +
        "City, stop 2, worth $40, station of S, track to south, south-west.",
    );
  });

  test("is not drawn again unless it has changed", () => {
    const [before, after] = [stateWith([]), built].map((state) => boardOf(components, state));
    expect(after?.get("A3")?.drawing).toBe(before?.get("A3")?.drawing);
    expect(after?.get("A1")?.drawing).not.toBe(before?.get("A1")?.drawing);
  });
});

describe("a route", () => {
  const board = boardOf(components, stateWith([]));
  const stop = (hex: string) => ({ hex, stop: 0 });
  const [north, middle, south] = [stop("A1"), stop("A3"), stop("A5")];
  const route = create(actions.TrainRouteSchema, {
    start: north,
    track: [{ hex: "A1" }, { hex: "A3", segment: 1 }, { hex: "A3" }, { hex: "A5" }],
  });

  test("has each stop once, and is one unbroken line", () => {
    expect(stopsOnRoute(board, route)).toEqual([north, middle, south]);
    const curves = curvesOfRoute(board, route);
    const gaps = curves.slice(1).map(([from], index) => distance(from, curves[index]?.[3] ?? from));
    expect(gaps.map(Math.round)).toEqual([0, 0, 0]);
  });

  test("grows at the end that a clicked stop joins, and at neither if it joins none", () => {
    const joinable = { nextStops: [south], previousStops: [north] };
    expect(toggleStop([middle], south, joinable)).toEqual([middle, south]);
    expect(toggleStop([middle], north, joinable)).toEqual([north, middle]);
    expect(toggleStop([middle], stop("B2"), joinable)).toBeUndefined();
  });

  test("loses its first stop, or all from a later one, when that is clicked again", () => {
    expect(toggleStop([north, middle, south], north, undefined)).toEqual([middle, south]);
    expect(toggleStop([north, middle, south], middle, undefined)).toEqual([north]);
  });
});

test("every company's name has a contrast of 4.5 on its token", () => {
  const luminance = (colour: string) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
      const value = parseInt(colour.slice(1 + 2 * index, 3 + 2 * index), 16) / 255;
      return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
    }, 0.05);
  for (const { fill, ink } of liveries) {
    const ratio = luminance(fill) / luminance(ink);
    expect(Math.max(ratio, 1 / ratio), fill).toBeGreaterThanOrEqual(4.5);
  }
});
