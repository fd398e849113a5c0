import type { Offer } from "../../../gen/railhead/v1/action_pb";
import { moveOf } from "../offers";

/** A line and the train that it should run, or "" for none. */
export type Wish = readonly [line: string, train: string];

const assignmentsOf = (offer: Offer) => moveOf(offer, "assignTrains")?.assignments ?? [];

export function trainOf(offer: Offer, line: string): string {
  return assignmentsOf(offer).find((each) => each.line === line)?.train ?? "";
}

/** The offer that grants the earliest wishes that it can, and then leaves the fewest lines idle. */
export function closestPlan(offers: readonly Offer[], wishes: readonly Wish[]): Offer | undefined {
  let plans = offers;
  for (const [line, train] of wishes) {
    const granting = plans.filter((plan) => trainOf(plan, line) === train);
    if (granting.length > 0) plans = granting;
  }
  return plans.toSorted((a, b) => assignmentsOf(b).length - assignmentsOf(a).length)[0];
}
