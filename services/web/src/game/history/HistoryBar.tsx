import { useEffect, useMemo } from "react";
import { Button } from "../../ui";
import { useGame } from "../context";
import { standingEntries } from "../live/standingEntries";
import "./history.css";
import { roundStarts } from "./roundStarts";
import { ExportButton, ForkButton } from "./StudyButtons";

const icons = {
  round: "M2,2h2v12h-2zM14,2v12L5,8z",
  move: "M12,2v12L3,8z",
};

interface StepProps {
  label: string;
  icon: keyof typeof icons;
  forward?: boolean;
  to: number | undefined;
}

function Step({ label, icon, forward, to }: StepProps) {
  const { showPosition } = useGame();
  return (
    <Button
      small
      aria-label={label}
      title={label}
      busy={to === undefined}
      onClick={() => showPosition(to)}
    >
      <svg viewBox="0 0 16 16" width={14} height={14} aria-hidden>
        <path
          d={icons[icon]}
          fill="currentColor"
          transform={forward ? "rotate(180 8 8)" : undefined}
        />
      </svg>
    </Button>
  );
}

/** Steps through the moves that stand. Those that were taken back are reached from the log. */
export function HistoryBar() {
  const { game, log, at, showPosition } = useGame();
  const latest = Number(game.sequence);
  const [moves, rounds] = useMemo(() => {
    const entries = standingEntries(log, latest);
    const made = entries.filter(({ tableEvent }) => !tableEvent);
    // The present is the last step, even if an undo or a resignation came after the last move.
    const steps = [...made.slice(0, -1).map(({ sequence }) => Number(sequence)), latest];
    return [steps, roundStarts(entries).map(({ sequence }) => sequence)];
  }, [log, latest]);
  const here = at ?? latest;
  const before = (steps: number[]) => steps.findLast((step) => step < here);
  const after = (steps: number[]) => [...steps, latest].find((step) => step > here);
  const [back, forward] = [before(moves), after(moves)];

  useEffect(() => {
    function press({ key, target, altKey, ctrlKey, metaKey }: KeyboardEvent) {
      const typing =
        target instanceof Element &&
        target.closest("input:not([type=range]), textarea, select, dialog");
      if (typing || altKey || ctrlKey || metaKey) return;
      const free =
        target === document.body ||
        (target instanceof Element && target.closest(".history button"));
      const to = { ",": back, ".": forward, ...(free && { ArrowLeft: back, ArrowRight: forward }) }[
        key
      ];
      if (to !== undefined) showPosition(to);
    }
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, [back, forward, showPosition]);

  const index = moves.findLastIndex((step) => step <= here);
  return (
    <div
      role="group"
      aria-label="History"
      className={`history ${at === undefined ? "" : "is-past"}`}
    >
      <Step label="Previous round" icon="round" to={before(rounds)} />
      <Step label="Previous move" icon="move" to={back} />
      <input
        type="range"
        aria-label="Move"
        aria-valuetext={`${here} of ${latest}, ${log[here]?.progress?.round?.name ?? ""}`}
        min={0}
        max={moves.length - 1}
        value={Math.max(index, 0)}
        onChange={({ target }) => showPosition(moves[target.valueAsNumber])}
      />
      <Step label="Next move" icon="move" forward to={forward} />
      <Step label="Next round" icon="round" forward to={after(rounds)} />
      <span className="history-count">
        {here} / {latest}
      </span>
      <ForkButton />
      <ExportButton />
    </div>
  );
}
