import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useList } from "../api/useList";
import type { Report } from "../gen/railhead/v1/report_pb";
import { Button, ErrorNotice } from "../ui";
import { ReportView, SheetView } from "./ReportView";

export function Waiting({ error }: { error: unknown }) {
  if (error) return <ErrorNotice error={error} />;
  return (
    <p role="status" className="pending muted">
      Loading…
    </p>
  );
}

interface FetchedReportProps {
  /** Everything that the answer depends on. */
  question: unknown[];
  ask: () => Promise<{ report?: Report }>;
  pollMs?: number;
  firstRows?: number;
}

export function FetchedReport({ question, ask, pollMs, firstRows }: FetchedReportProps) {
  const { data, error, isPlaceholderData } = useQuery({
    queryKey: ["report", ...question],
    queryFn: ask,
    refetchInterval: pollMs,
    placeholderData: keepPreviousData,
  });
  if (!data) return <Waiting error={error} />;
  return (
    <div className="stack report" aria-busy={isPlaceholderData}>
      <ErrorNotice error={error} />
      <ReportView report={data.report} firstRows={firstRows} />
    </div>
  );
}

interface PagedSheetProps {
  question: unknown[];
  ask: (pageToken: string) => Promise<{ report?: Report; nextPageToken: string }>;
}

/** A report of one sheet, whose rows come a page at a time. */
export function PagedSheet({ question, ask }: PagedSheetProps) {
  const { items, error, showMore } = useList({
    key: JSON.stringify(question),
    fetchPage: ask,
    itemsOf: ({ report }) => report?.sheets.slice(0, 1) ?? [],
  });
  if (!items?.[0]) return <Waiting error={error} />;
  return (
    <>
      <SheetView
        sheet={{ ...items[0], rows: items.flatMap(({ rows }) => rows) }}
        firstRows={Infinity}
      />
      <ErrorNotice error={error} />
      {showMore && <Button onClick={showMore}>Show more</Button>}
    </>
  );
}
