import { useGame } from "../context";
import { paintOf } from "../facts/trains";
import "./cards.css";

export function TrainTag({ train }: { train: string }) {
  return <b className={`train-tag paint-${paintOf(useGame().components, train)}`}>{train}</b>;
}

export function TrainTags({ trains }: { trains: readonly string[] }) {
  if (trains.length === 0) return <span className="muted">none</span>;
  return trains.map((train, index) => (
    <span key={index}>
      <TrainTag train={train} />{" "}
    </span>
  ));
}
