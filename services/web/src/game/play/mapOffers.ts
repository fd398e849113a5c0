// Sorts offers by where they are on the map.

import type { Action_LayTile, Offer, StopRef } from "../../gen/railhead/v1/action_pb";
import { groupBy } from "../facts/groupBy";

export type Place = Pick<StopRef, "hex" | "stop">;

export function layOf(offer: Offer | undefined): Action_LayTile | undefined {
  const move = offer?.action?.move;
  return move?.case === "layTile" ? move.value : undefined;
}

export function cityOf(offer: Offer | undefined): Place | undefined {
  const move = offer?.action?.move;
  const named =
    move?.case === "placeStation" || move?.case === "buyStation" || move?.case === "removeMarker";
  return named ? move.value.city : undefined;
}

/** An option of a choice may be a hex's name, or that with a stop, as in "E6/0". */
export function hexOf(offer: Offer): string | undefined {
  const move = offer.action?.move;
  if (move?.case === "choose") return move.value.option.split("/")[0];
  return layOf(offer)?.hex ?? cityOf(offer)?.hex;
}

export function offersByHex(offers: readonly Offer[], hexes: ReadonlyMap<string, unknown>) {
  const groups = groupBy(offers, (offer) => hexOf(offer) ?? "");
  return new Map(groups.filter(([hex]) => hexes.has(hex)));
}

/** The lays among the offers: for each tile and power, its rotations. */
export function laysByTile(offers: readonly Offer[]): Offer[][] {
  const tileOf = (offer: Offer) => `${layOf(offer)?.tile}/${layOf(offer)?.power}`;
  return groupBy(offers.filter(layOf), tileOf).map(([, rotations]) => rotations);
}

export function nextRotation(offers: readonly Offer[], offer: Offer | undefined) {
  const rotations = laysByTile(offers).find((each) => offer && each.includes(offer));
  return offer && rotations?.[(rotations.indexOf(offer) + 1) % rotations.length];
}
