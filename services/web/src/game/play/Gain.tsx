import type { Offer } from "../../gen/railhead/v1/action_pb";
import { usePlay } from "./playContext";

/** What an offer adds to the best run, where advice has said. */
export function Gain({ offer }: { offer: Offer | undefined }) {
  const { advice } = usePlay();
  const gain = offer && advice.gains.get(offer);
  if (!gain) return null;
  return (
    <span className={`play-gain ${gain < 0 ? "is-loss" : ""}`}>
      <span className="visually-hidden">, run </span>
      {gain > 0 ? "+" : "−"}
      {Math.abs(gain)}
    </span>
  );
}
