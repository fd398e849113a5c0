// The map in words, for screen readers and for the card of a chosen hex.

import type { StopRef } from "../../gen/railhead/v1/action_pb";
import type { Components_Hex, Face_Segment } from "../../gen/railhead/v1/view_pb";
import type { Board } from "./drawing";
import { edgeOf, exitsOf, stopsOf } from "./geometry/ends";
import { edgeName } from "./geometry/hex";
import type { Scene, Slot } from "./scene";

type Money = (amount: number) => string;

const sentence = (text: string) => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
const gauge = (segment: Face_Segment | undefined) =>
  !segment || segment.gauge === "standard" ? "" : ` (${segment.gauge})`;

function describeSlot(slot: Slot): string {
  switch (slot.kind) {
    case "empty":
      return "a free slot";
    case "token":
      return `station of ${slot.company}`;
    case "marker":
      return `marker of ${slot.company}`;
    case "home":
      return `home of ${slot.company}`;
    case "shut":
      return `a slot from phase ${slot.phase}`;
  }
}

function describeExits(scene: Scene, stop: number): string {
  return exitsOf(scene.face, stop)
    .map(
      ({ edge, segment }) =>
        edgeName(edge + scene.rotation, scene.orientation) + gauge(scene.face.segments[segment]),
    )
    .join(", ");
}

function describeStop(scene: Scene, index: number, money: Money): string {
  const { kind, revenue = [], endsRoute } = scene.face.stops[index] ?? {};
  const value = revenue[Math.min(Math.max(scene.tier, 0), revenue.length - 1)] ?? 0;
  const exits = describeExits(scene, index);
  const linked = scene.face.segments
    .map(stopsOf)
    .filter((stops) => stops.length === 2 && stops.includes(index))
    .map(([a = 0, b = 0]) => `joined to stop ${a + b - index + 1}`);
  return [
    (kind === "offboard" ? "terminus" : kind) +
      (scene.face.stops.length > 1 ? `, stop ${index + 1}` : ""),
    value > 0 && `worth ${money(value)}`,
    revenue.length > 1 && `by phase ${revenue.join(" then ")}`,
    endsRoute && kind !== "offboard" && "where routes end",
    ...(scene.slots[index] ?? []).map(describeSlot),
    exits && `track to ${exits}`,
    ...linked,
  ]
    .filter(Boolean)
    .join(", ");
}

function describePlainTrack({ face, rotation, orientation }: Scene): string[] {
  return face.segments.flatMap((segment) => {
    const [a, b] = [edgeOf(segment.a), edgeOf(segment.b)].map(
      (end) => end && edgeName(end.edge + rotation, orientation),
    );
    return a && b ? [`${a} to ${b}${gauge(segment)}`] : [];
  });
}

/** Only where the track goes, which is what tells rotations apart. */
export function describeTrack(scene: Scene): string {
  const ofStops = scene.face.stops.map((_, stop) => describeExits(scene, stop));
  return [...ofStops, ...describePlainTrack(scene)].filter(Boolean).join("; ");
}

export function describeFace(scene: Scene, money: Money): string {
  const { face, tile, label } = scene;
  const print = face.colour === "white" ? "open land" : `printed ${face.colour}`;
  return [
    (tile ? `${face.colour} tile ${tile}` : print) + (label ? `, label ${label}` : ""),
    ...face.stops.map((_, stop) => describeStop(scene, stop, money)),
    ...describePlainTrack(scene).map((track) => `track ${track}`),
    face.cost > 0 &&
      `${face.terrain === "plain" ? "a tile" : `${face.terrain}: a tile`} costs ${money(face.cost)}`,
  ]
    .flatMap((part) => (part ? [sentence(part)] : []))
    .join(" ");
}

export function describeHex(scene: Scene, hex: Components_Hex, money: Money): string {
  const sides = (edges: readonly number[]) =>
    edges.map((edge) => edgeName(edge, scene.orientation)).join(", ");
  const more = [
    scene.lateLabel && `later label ${scene.lateLabel}`,
    hex.walls.length > 0 && `no crossing to ${sides(hex.walls)}`,
    scene.stubs.length > 0 && `its first tile must lead ${sides(scene.stubs)}`,
    hex.costlyEdges.length > 0 &&
      `crossing to ${sides(hex.costlyEdges)} costs ${money(hex.edgeCost)}`,
    scene.bonus && `its first tile earns an extra ${scene.bonus.replace("_", " ")}`,
    ...scene.remarks.map(({ full }) => full),
  ];
  return [
    describeFace(scene, money),
    ...more.flatMap((part) => (part ? [sentence(part)] : [])),
  ].join(" ");
}

export const hexTitle = ({ hex, place }: Scene): string => (place ? `${hex} ${place}` : hex);

export function stopTitle(board: Board, { hex, stop }: Pick<StopRef, "hex" | "stop">): string {
  const scene = board.get(hex)?.drawing.scene;
  if (!scene) return hex;
  return scene.face.stops.length > 1 ? `${hexTitle(scene)}, stop ${stop + 1}` : hexTitle(scene);
}
