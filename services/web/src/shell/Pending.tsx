import { ErrorNotice } from "../ui";

/** Stands in for a page that has not come, or cannot. */
export function Pending({ error }: { error?: unknown }) {
  return (
    <div className="page page-note">
      {error ? (
        <ErrorNotice error={error} />
      ) : (
        <p role="status" className="pending muted">
          Loading…
        </p>
      )}
    </div>
  );
}
