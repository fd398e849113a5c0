import { useId } from "react";
import { ChartKind, type Report, type Sheet } from "../gen/railhead/v1/report_pb";
import { Button } from "../ui";
import { download } from "../ui/download";
import { BarChart } from "./BarChart";
import { plotOf } from "./cells";
import { toCsv, toJson } from "./files";
import { LineChart } from "./LineChart";
import "./report.css";
import { SheetTable } from "./SheetTable";

// Without it, Excel reads a CSV file in the computer's old code page.
const BYTE_ORDER_MARK = "\uFEFF";

export function SheetView({ sheet, firstRows = 25 }: { sheet: Sheet; firstRows?: number }) {
  const { id, title, note, rows, chart } = sheet;
  const titleId = useId();
  const plot = plotOf(sheet);
  const lines = plot && chart?.kind === ChartKind.LINE;
  const Chart = lines ? LineChart : BarChart;
  const saveCsv = () => download(`${id}.csv`, "text/csv", BYTE_ORDER_MARK + toCsv(sheet));
  const saveJson = () => download(`${id}.json`, "application/json", toJson(sheet));
  return (
    <section className="card stack report-sheet" aria-labelledby={titleId}>
      <div className="row spread">
        <h2 id={titleId}>{title}</h2>
        {rows.length > 0 && (
          <div className="row">
            <Button small variant="quiet" aria-label={`Save as CSV: ${title}`} onClick={saveCsv}>
              CSV
            </Button>
            <Button small variant="quiet" aria-label={`Save as JSON: ${title}`} onClick={saveJson}>
              JSON
            </Button>
          </div>
        )}
      </div>
      {plot && <Chart title={title} plot={plot} />}
      {rows.length > 0 ? (
        <SheetTable sheet={sheet} firstRows={lines ? 5 : firstRows} />
      ) : (
        <p>Nothing to show.</p>
      )}
      {note && <p className="small muted">{note}</p>}
    </section>
  );
}

export function ReportView({
  report,
  firstRows,
}: {
  report: Report | undefined;
  firstRows?: number;
}) {
  return report?.sheets.map((sheet) => (
    <SheetView key={sheet.id} sheet={sheet} firstRows={firstRows} />
  ));
}
