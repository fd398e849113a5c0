import { memo } from "react";
import type { Components } from "../../../gen/railhead/v1/view_pb";
import { liveryOf } from "../../livery";
import type { Passage } from "./chapters";
import { linesOf, type Voice } from "./lines";

export interface LogStyle extends Voice {
  readonly components: Components;
  readonly everything: boolean;
}

interface LogPassageProps {
  passage: Passage;
  style: LogStyle;
  takenBack: boolean;
  shown: boolean;
  onShow: (sequence: number) => void;
}

function Lines({ passage, style, takenBack, shown, onShow }: LogPassageProps) {
  const lines = linesOf(passage, style, style.everything);
  if (lines.length === 0) return null;
  const Text = takenBack ? "s" : "span";
  return (
    <li>
      <button
        type="button"
        className="log-passage"
        aria-current={shown}
        onClick={() => onShow(Number(passage.entry.sequence))}
      >
        {takenBack && <span className="visually-hidden">Taken back: </span>}
        {lines.map(({ kind, text, note, company }, index) => (
          <Text
            key={index}
            className={`log-line log-${kind}`}
            style={company ? { borderColor: liveryOf(style.components, company).fill } : undefined}
          >
            <span>{text}</span> {note && <span className="log-note">{note} </span>}
          </Text>
        ))}
      </button>
    </li>
  );
}

/** An entry never changes, so a new move draws only its own lines. */
export const LogPassage = memo(
  Lines,
  (a, b) =>
    a.passage.entry === b.passage.entry &&
    a.passage.opens === b.passage.opens &&
    a.passage.events[0] === b.passage.events[0] &&
    a.style === b.style &&
    a.takenBack === b.takenBack &&
    a.shown === b.shown &&
    a.onShow === b.onShow,
);
