import type { Components, Components_Train } from "../../gen/railhead/v1/view_pb";
import { count } from "../../pages/wording";

export function reachText(train: Components_Train): string {
  return [
    train.reach > 0 && count(train.reach, "stop"),
    train.hexEdges > 0 && count(train.hexEdges, "hex edge"),
    train.reach === 0 && train.hexEdges === 0 && "any distance",
    train.multiplier > 1 &&
      `${train.multipliesOnlyLabelled ? "labelled stops" : "revenue"} ×${train.multiplier}`,
    train.skipsCities && "may skip cities",
    train.gauge === "narrow" && "narrow gauge",
    train.needsPermit && "needs a permit",
  ]
    .filter(Boolean)
    .join(", ");
}

/** Empty for a train that lasts. */
export function lifeText({ rustsIn, obsoleteIn }: Components_Train): string {
  if (obsoleteIn) return `obsolete in phase ${obsoleteIn}`;
  return rustsIn && `rusts in phase ${rustsIn}`;
}

const paints = ["yellow", "orange", "green", "brown", "gray", "red", "pink", "purple", "blue"];

/** A train that is named by a colour has that colour, and any other has that of its phase. */
export function paintOf({ phases, trains }: Components, train: string): string {
  if (paints.includes(train)) return train;
  if (trains.some(({ name }) => paints.includes(name))) return "white";
  const place = (type: string) => trains.findIndex(({ name }) => name === type);
  return phases.findLast((phase) => place(phase.train) <= place(train))?.bestTile ?? "yellow";
}
