// What is written on a hex, and where.

import type { Livery } from "../livery";
import { textWidth } from "../textWidth";
import { line, samples, type Curve } from "./geometry/curve";
import type { FaceLayout } from "./geometry/faceLayout";
import { edgeCorners, edgePoint, type Orientation } from "./geometry/hex";
import { circle, obstaclesOf, placeNotes } from "./geometry/placeNotes";
import type { RoomWanted, Size } from "./geometry/placeNotes";
import { between, origin, times, type Point } from "./geometry/point";
import type { Scene } from "./scene";

export type Note =
  | { readonly kind: "revenue"; readonly value: number; readonly tier?: number }
  | { readonly kind: "tiers"; readonly values: readonly number[]; readonly columns: number }
  | { readonly kind: "name"; readonly lines: readonly string[]; readonly fontSize: number }
  | { readonly kind: "label"; readonly text: string; readonly late: string }
  | { readonly kind: "terrain"; readonly terrain: string; readonly cost: number }
  | { readonly kind: "bonus"; readonly bonus: string }
  | { readonly kind: "remark"; readonly text: string; readonly livery?: Livery }
  | { readonly kind: "coordinate"; readonly text: string };

export interface PlacedNote {
  readonly note: Note;
  readonly centre: Point;
  readonly size: Size;
}

interface Wanted extends Omit<RoomWanted, "sizes"> {
  readonly variants: readonly { note: Note; size: Size }[];
}

/** Beyond this, such a note is left to the hex's description. */
const mostCrowding: Partial<Record<Note["kind"], number>> = { coordinate: 3, remark: 70 };

export const tierCell = { width: 16.5, height: 14 };

const box = (width: number, height: number, rounding = 2): Size => ({ width, height, rounding });
const disc = (size: number): Size => box(2 * size, 2 * size, size);

/** The name on one line, and on the two that are most even. */
function lineBreaks(name: string): string[][] {
  const longest = (lines: string[]) => Math.max(...lines.map((each) => each.length));
  const pairs = [...name.matchAll(/[ -]/g)].map(({ index }) => [
    name.slice(0, index + 1).trim(),
    name.slice(index + 1),
  ]);
  return [[name], ...pairs.sort((a, b) => longest(a) - longest(b)).slice(0, 1)];
}

function nameNote({ place, face }: Scene): Wanted {
  const variants = [10.5, 9, 7.5].flatMap((fontSize) =>
    lineBreaks(place).map((lines) => ({
      note: { kind: "name", lines, fontSize } as const,
      size: box(
        Math.max(...lines.map((each) => textWidth(each, fontSize))),
        lines.length * fontSize * 0.95,
        3,
      ),
    })),
  );
  const near = { x: 0, y: face.stops.length > 0 ? -21 : -8 };
  return { variants, near, pull: 0.12, confinement: 6 };
}

function revenueVariants(values: readonly number[], tier: number): Wanted["variants"] {
  const badge = (value = 0, tier?: number) => ({
    note: { kind: "revenue", value, tier } as const,
    size: disc(value > 99 ? 10.5 : 9),
  });
  if (values.length === 1) return [badge(values[0])];
  const tables = [values.length, ...(values.length === 4 ? [2] : []), 1].map((columns) => ({
    note: { kind: "tiers", values, columns } as const,
    size: box(columns * tierCell.width, (values.length / columns) * tierCell.height),
  }));
  // Where all phases would hide track, the map shows only what counts now.
  const now = Math.min(tier, values.length - 1);
  return now < 0 ? tables : [...tables, badge(values[now], now)];
}

function revenueNotes(scene: Scene, layout: FaceLayout): Wanted[] {
  const earners = scene.face.stops
    .map((stop, index) => ({ ...stop, at: layout.stops[index]?.centre ?? origin }))
    .filter(({ revenue }) => revenue.some((value) => value > 0));
  const alike = new Set(earners.map(({ revenue }) => revenue.join())).size === 1;
  // One figure serves a crowd of stops that all pay the same.
  const shared = alike && earners.length > 2;
  return (shared ? earners.slice(0, 1) : earners).map(({ revenue: values, at, kind }) => {
    const middle = shared || kind === "offboard";
    const near = middle ? { x: 0, y: 3 } : { x: at.x + 5, y: at.y + 3 };
    const variants = revenueVariants(values, scene.tier);
    // A figure beside another stop would be read as that one's.
    const shuns = earners
      .filter(({ revenue }) => revenue.join() !== values.join())
      .map((other) => circle(other.at, 19, 1.5));
    return {
      variants,
      near,
      shuns,
      pull: earners.length > 1 && !shared ? 0.9 : 0.3,
      confinement: 12,
    };
  });
}

function wantedNotes(scene: Scene, layout: FaceLayout): Wanted[] {
  const { face, label, lateLabel, bonus, hex } = scene;
  const wanted = scene.showsRevenue ? revenueNotes(scene, layout) : [];
  const add = (note: Note, size: Size, near: Point, pull = 0.15) =>
    wanted.push({ variants: [{ note, size }], near, pull, confinement: 10 });
  const bare = face.stops.length === 0 && face.segments.length === 0;

  // A lone stop's revenue fits almost anywhere, so the name has the first choice.
  if (scene.place) {
    const first = face.stops.length === 1 && face.stops[0]?.revenue.length === 1;
    wanted.splice(first ? 0 : wanted.length, 0, nameNote(scene));
  }
  if (face.cost > 0) {
    const size = face.terrain === "plain" ? box(25, 11) : box(22, 23, 5);
    const near = bare && !scene.place ? origin : { x: 0, y: 27 };
    add({ kind: "terrain", terrain: face.terrain, cost: face.cost }, size, near);
  }
  if (label) {
    const size = box(textWidth(label, 13) + (lateLabel ? textWidth(`/${lateLabel}`, 9) : 0), 11);
    add({ kind: "label", text: label, late: lateLabel }, size, { x: -29, y: 0 });
  }
  if (bonus) add({ kind: "bonus", bonus }, disc(9.5), { x: 0, y: 22 });
  for (const remark of scene.remarks) {
    const variants = [`${remark.owner ?? ""} ${remark.short}`.trim(), remark.short].map((text) => ({
      note: { kind: "remark", text, livery: remark.livery } as const,
      size: box(textWidth(text, 8.5) + 7, 12, 6),
    }));
    wanted.push({ variants, near: { x: 0, y: 24 }, pull: 0.15, confinement: 10 });
  }
  if (hex) {
    const near = { x: 0, y: scene.orientation === "flat" ? 37 : 39 };
    add({ kind: "coordinate", text: hex }, box(textWidth(hex, 8.5), 7), near, 0.05);
  }
  return wanted;
}

export function stubTrack(edge: number, orientation: Orientation): Curve {
  return line(edgePoint(edge, orientation), times(edgePoint(edge, orientation), 0.72));
}

/** Where an edge's cost stands: on the edge, clear of track through its middle. */
export function edgeCostPoint(edge: number, orientation: Orientation): Point {
  return between(...edgeCorners(edge, orientation), edge < 3 ? 0.24 : 0.76);
}

export function notesOf(scene: Scene, layout: FaceLayout): PlacedNote[] {
  const { orientation } = scene;
  const wanted = wantedNotes(scene, layout);
  const obstacles = [
    ...obstaclesOf(layout),
    ...scene.stubs.flatMap((edge) =>
      samples(stubTrack(edge, orientation), 6).map((at) => circle(at, 4.5, 3)),
    ),
    ...scene.costlyEdges.map((edge) => circle(edgeCostPoint(edge, orientation), 8, 10)),
  ];
  const rooms = placeNotes(
    wanted.map((each) => ({ ...each, sizes: each.variants.map(({ size }) => size) })),
    obstacles,
    orientation,
  );
  return rooms.flatMap(({ centre, variant, crowding }, index) => {
    const chosen = wanted[index]?.variants[variant];
    return chosen && crowding <= (mostCrowding[chosen.note.kind] ?? Infinity)
      ? [{ ...chosen, centre }]
      : [];
  });
}
