import type { Action_LayTile, StopRef } from "../../gen/railhead/v1/action_pb";
import type { Components, Face, GameState } from "../../gen/railhead/v1/view_pb";
import { faceLayout, type FaceLayout } from "./geometry/faceLayout";
import { hexCentre } from "./geometry/hex";
import { plus, type Point } from "./geometry/point";
import { notesOf, type PlacedNote } from "./notes";
import { hexScene, orientationOf, type Scene } from "./scene";

/** A scene with a place for everything. Equal scenes give the same object, so none is redrawn. */
export interface Drawing {
  readonly scene: Scene;
  readonly layout: FaceLayout;
  readonly notes: readonly PlacedNote[];
}

export interface BoardHex {
  readonly centre: Point;
  readonly drawing: Drawing;
}

/** By the hex's name. */
export type Board = ReadonlyMap<string, BoardHex>;

const drawings = new WeakMap<Face, Map<string, Drawing>>();

export function drawingOf(scene: Scene): Drawing {
  const known = drawings.get(scene.face) ?? new Map<string, Drawing>();
  drawings.set(scene.face, known);
  const key = JSON.stringify({ ...scene, face: undefined });
  let drawing = known.get(key);
  if (!drawing) {
    const layout = faceLayout(scene.face, scene.rotation, scene.orientation);
    drawing = { scene, layout, notes: notesOf(scene, layout) };
    known.set(key, drawing);
  }
  return drawing;
}

export function boardOf(components: Components, state: GameState, preview?: Action_LayTile): Board {
  return new Map(
    components.hexes.map((hex) => [
      hex.name,
      {
        centre: hexCentre(hex, orientationOf(components)),
        drawing: drawingOf(hexScene(components, state, hex, preview)),
      },
    ]),
  );
}

/** A circle on the map round the whole of a stop. */
export function stopCircle(board: Board, { hex, stop }: Pick<StopRef, "hex" | "stop">) {
  const { centre, drawing } = board.get(hex) ?? {};
  const layout = drawing?.layout.stops[stop];
  if (!centre || !layout) return undefined;
  const [disc] = layout.discs;
  const size = disc
    ? Math.hypot(disc.x - layout.centre.x, disc.y - layout.centre.y) + layout.discRadius
    : drawing?.layout.stops.length === 1
      ? 34
      : 8;
  return { centre: plus(centre, layout.centre), size };
}
