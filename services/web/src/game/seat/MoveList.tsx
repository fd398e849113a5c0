import type { LogEntry } from "../../gen/railhead/v1/game_pb";

const MOST_LISTED = 6;

/** The moves that an undo would take back. */
export function MoveList({ moves }: { moves: readonly LogEntry[] }) {
  return (
    <ul className="decision-list small">
      {moves.slice(0, MOST_LISTED).map(({ sequence, description }) => (
        <li key={sequence}>{description}</li>
      ))}
      {moves.length > MOST_LISTED && <li>and {moves.length - MOST_LISTED} more</li>}
    </ul>
  );
}
