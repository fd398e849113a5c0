// What each hex shows at one moment of a game.

import { create } from "@bufbuild/protobuf";
import { Store, type Action_LayTile } from "../../gen/railhead/v1/action_pb";
import { FaceSchema } from "../../gen/railhead/v1/view_pb";
import type { Components, Components_Hex, Face, GameState } from "../../gen/railhead/v1/view_pb";
import { liveryOf, type Livery } from "../livery";
import { exitsOf } from "./geometry/ends";
import { edgePoint, edges, hexCentre, type Orientation } from "./geometry/hex";
import { distance, plus, times } from "./geometry/point";

export type Slot =
  | { readonly kind: "empty" }
  | { readonly kind: "token" | "marker"; readonly company: string; readonly livery: Livery }
  | { readonly kind: "home"; readonly company: string }
  | { readonly kind: "shut"; readonly phase: string };

/** A remark on a hex: short for the eye, and in full for the ear. */
export interface Remark {
  /** Goes before `short` where there is room. */
  readonly owner?: string;
  readonly short: string;
  readonly full: string;
  readonly livery?: Livery;
}

export interface Scene {
  readonly orientation: Orientation;
  readonly face: Face;
  readonly rotation: number;
  /** Empty for a tile that is not on the map. */
  readonly hex: string;
  /** Empty for a hex that shows its print. */
  readonly tile: string;
  readonly place: string;
  readonly label: string;
  readonly lateLabel: string;
  /** By stop. */
  readonly slots: readonly (readonly Slot[])[];
  /** Which of a stop's revenues counts now; -1 if none is to stand out. */
  readonly tier: number;
  readonly tierColours: readonly string[];
  /** An area of several hexes shows its revenue on one. */
  readonly showsRevenue: boolean;
  /** The edges within an area, which have no border. */
  readonly seams: readonly number[];
  readonly stubs: readonly number[];
  readonly costlyEdges: readonly number[];
  readonly bonus: string;
  readonly remarks: readonly Remark[];
}

const blank = create(FaceSchema, { colour: "white" });

export const orientationOf = (components: Components): Orientation =>
  components.pointedHexes ? "pointed" : "flat";

function tierColours({ phases }: Components): string[] {
  const colours: string[] = [];
  for (const phase of phases) colours[phase.revenueTier] ??= phase.bestTile;
  return colours;
}

export function tileScene(components: Components, name: string, rotation: number): Scene {
  const tile = components.tiles.find((each) => each.name === name);
  const face = tile?.face ?? blank;
  return {
    orientation: orientationOf(components),
    face,
    rotation,
    hex: "",
    tile: name,
    place: "",
    label: tile?.label ?? "",
    lateLabel: "",
    slots: face.stops.map((stop) => Array<Slot>(stop.slots).fill({ kind: "empty" })),
    tier: -1,
    tierColours: tierColours(components),
    showsRevenue: true,
    seams: [],
    stubs: [],
    costlyEdges: [],
    bonus: "",
    remarks: [],
  };
}

type Laid = Pick<Scene, "face" | "rotation">;

/** The city of a later face that keeps the track of an earlier one's. */
export function successorOf(stop: number, before: Laid, after: Laid): number {
  const edgesOf = ({ face, rotation }: Laid, index: number) =>
    exitsOf(face, index).map(({ edge }) => (edge + rotation) % 6);
  const kept = edgesOf(before, stop);
  const kind = before.face.stops[stop]?.kind;
  const heirs = after.face.stops.flatMap((each, index) =>
    each.kind === kind && kept.every((edge) => edgesOf(after, index).includes(edge)) ? [index] : [],
  );
  return heirs.includes(stop) ? stop : (heirs[0] ?? 0);
}

function isStillToCome({ phases }: Components, state: GameState, phase: string): boolean {
  const place = (name: string | undefined) => phases.findIndex((each) => each.name === name);
  return place(phase) > place(state.progress?.phase);
}

function awaitedHomes(components: Components, state: GameState, hex: string) {
  return components.companies.filter(({ name, home }, index) => {
    const company = state.companies[index];
    return (
      home?.hex === hex &&
      company?.status !== "closed" &&
      !company?.hasOperated &&
      !state.hexes.some(({ stations }) => stations.some((station) => station.company === name))
    );
  });
}

function slotsOf(components: Components, state: GameState, hex: Components_Hex, shown: Laid) {
  const print = { face: hex.face ?? blank, rotation: 0 };
  const built = state.hexes.find(({ name }) => name === hex.name);
  const standing = built?.tile ? tileScene(components, built.tile, built.rotation) : print;
  const slots = shown.face.stops.map((stop) => Array<Slot>(stop.slots).fill({ kind: "empty" }));
  const fill = (stop: number, slot: Slot, wanted = -1) => {
    const city = slots[stop] ?? [];
    const free =
      city[wanted]?.kind === "empty" ? wanted : city.findIndex(({ kind }) => kind === "empty");
    if (free >= 0) city[free] = slot;
    return free >= 0;
  };

  for (const { company, stop, slot } of built?.stations ?? []) {
    const owner = components.companies.find(({ name }) => name === company);
    const kind = owner?.kind === "municipal" ? "marker" : "token";
    const token = { kind, company, livery: liveryOf(components, company) } as const;
    fill(successorOf(stop, standing, shown), token, slot);
  }
  for (const { name, home, choosesHomeCity } of awaitedHomes(components, state, hex.name)) {
    const cities = choosesHomeCity
      ? [...slots.keys()]
      : [successorOf(home?.stop ?? 0, print, shown)];
    cities.some((stop) => fill(stop, { kind: "home", company: name }));
  }
  if (isStillToCome(components, state, hex.lastCityOpensIn)) {
    fill(print.face.stops.length - 1, { kind: "shut", phase: hex.lastCityOpensIn });
  }
  return slots;
}

function remarksOn(components: Components, state: GameState, hex: Components_Hex): Remark[] {
  const remarks: Remark[] = [];
  if (isStillToCome(components, state, hex.opensIn)) {
    remarks.push({ short: `phase ${hex.opensIn}`, full: `No tile before phase ${hex.opensIn}` });
  }
  for (const { hex: own, partners, value } of components.routeBonuses) {
    if (own !== hex.name) continue;
    const full = `Pays ${value} more on a route with ${partners.join(" or ")}`;
    remarks.push({ short: `+${value}`, full });
  }
  components.privates.forEach(({ name, fullName, bonusArea, bonus }, index) => {
    const owner = state.privates[index]?.owner?.who;
    if (bonusArea !== hex.name || (owner?.case === "store" && owner.value === Store.BOX)) return;
    const full = `Pays ${bonus} more to the company that owns ${fullName}`;
    const livery = owner?.case === "company" ? liveryOf(components, owner.value) : undefined;
    remarks.push({ owner: name, short: `+${bonus}`, full, livery });
  });
  for (const { name, markedHex } of state.companies) {
    if (markedHex !== hex.name) continue;
    remarks.push({
      owner: name,
      short: `+${components.markedHexBonus}`,
      full: `Pays ${components.markedHexBonus} more to ${name}`,
      livery: liveryOf(components, name),
    });
  }
  return remarks;
}

/** The tile that a lay would put on a hex: its own, or the other half of a double tile. */
function previewOn(components: Components, hex: Components_Hex, lay: Action_LayTile | undefined) {
  if (lay?.hex === hex.name) return lay;
  if (!lay || lay.hex !== hex.partner) return undefined;
  const tile = components.tiles.find(({ name }) => name === lay.tile)?.partner;
  return tile ? { tile, rotation: lay.rotation } : undefined;
}

export function hexScene(
  components: Components,
  state: GameState,
  hex: Components_Hex,
  preview?: Action_LayTile,
): Scene {
  const laid =
    previewOn(components, hex, preview) ?? state.hexes.find(({ name }) => name === hex.name);
  const tile = tileScene(components, laid?.tile ?? "", laid?.tile ? laid.rotation : 0);
  const face = tile.tile ? tile.face : (hex.face ?? blank);
  const area = hex.area ? components.hexes.filter((each) => each.area === hex.area) : [hex];
  const phase = components.phases.find(({ name }) => name === state.progress?.phase);
  const label = tile.label || hex.label;
  return {
    ...tile,
    face,
    hex: hex.name,
    place: hex.place,
    label,
    lateLabel: hex.lateLabel === label ? "" : hex.lateLabel,
    slots: slotsOf(components, state, hex, { face, rotation: tile.rotation }),
    tier: face.stops.some(({ revenue }) => revenue.length > 1) ? (phase?.revenueTier ?? 0) : -1,
    showsRevenue: hex === (area.find(({ place }) => place) ?? area[0]),
    seams: edges.filter((edge) => area.some((other) => isAcross(hex, edge, other, components))),
    stubs: tile.tile ? [] : hex.stubs,
    costlyEdges: hex.costlyEdges,
    bonus: tile.tile ? "" : hex.bonus,
    remarks: remarksOn(components, state, hex),
  };
}

// By position, since `neighbours` leaves out what a wall cuts off.
function isAcross(hex: Components_Hex, edge: number, other: Components_Hex, of: Components) {
  const orientation = orientationOf(of);
  const across = plus(hexCentre(hex, orientation), times(edgePoint(edge, orientation), 2));
  return distance(across, hexCentre(other, orientation)) < 1;
}
