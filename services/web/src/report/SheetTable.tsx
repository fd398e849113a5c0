import { useState } from "react";
import { Link } from "wouter";
import { ColumnKind, type Cell, type Column, type Sheet } from "../gen/railhead/v1/report_pb";
import { Button } from "../ui";
import { holdsNumbers, intervalText, numberOf, shownColumns, valueText } from "./cells";
import { gamePath, playerPath, resultPath } from "./links";

const DAY_AND_TIME = /^\d{4}-\d\d-\d\d \d\d:\d\d(:\d\d)?$/;

function CellContent({ column, cell }: { column: Column; cell: Cell }) {
  const text = valueText(column, cell);
  if (!text) return null;
  if (column.kind === ColumnKind.PLAYER) {
    return (
      <Link href={playerPath(text)}>
        <bdi>{text}</bdi>
      </Link>
    );
  }
  if (column.kind === ColumnKind.RESULT) return <Link href={resultPath(text)}>Result</Link>;
  if (column.kind === ColumnKind.GAME) return <Link href={gamePath(text)}>Game</Link>;
  if (DAY_AND_TIME.test(text)) return <time>{text}</time>;
  if (!holdsNumbers(column)) return <bdi>{text}</bdi>;
  if (numberOf(cell) === undefined) return <span className="doubt">{text}</span>;
  const doubt = [intervalText(column, cell), cell.count !== undefined && `n=${cell.count}`]
    .filter(Boolean)
    .join(", ");
  return (
    <>
      {text} {doubt && <span className="doubt">{doubt}</span>}
    </>
  );
}

interface Order {
  column: number;
  sign: 1 | -1;
}

/** Cells without a value go last, either way. */
function compare(column: Column, sign: number, first?: Cell, second?: Cell): number {
  if (!holdsNumbers(column)) {
    return (
      sign *
      valueText(column, first).localeCompare(valueText(column, second), undefined, {
        numeric: true,
      })
    );
  }
  const [left, right] = [numberOf(first), numberOf(second)];
  if (left === undefined || right === undefined) {
    return Number(left === undefined) - Number(right === undefined);
  }
  return sign * (left - right);
}

const classOf = (column: Column) =>
  holdsNumbers(column) ? "figure" : column.kind === ColumnKind.DATE ? "day" : undefined;

export function SheetTable({ sheet, firstRows }: { sheet: Sheet; firstRows: number }) {
  const columns = shownColumns(sheet);
  const [order, setOrder] = useState<Order>();
  const [whole, setWhole] = useState(false);
  const rows = [...sheet.rows];
  const sorting = order && columns[order.column];
  if (sorting) {
    rows.sort((a, b) => compare(sorting, order.sign, a.cells[order.column], b.cells[order.column]));
  }
  const cut = !whole && rows.length > firstRows + 3;
  const sortBy = (column: Column, index: number) => {
    const descending = order?.column === index ? order.sign === 1 : holdsNumbers(column);
    setOrder({ column: index, sign: descending ? -1 : 1 });
  };

  return (
    <>
      <div
        className="report-scroll"
        role="region"
        aria-label={`Table: ${sheet.title}`}
        tabIndex={0}
      >
        <table className="ledger" aria-label={sheet.title}>
          <thead>
            <tr>
              {columns.map((column, index) => (
                <th
                  key={column.id}
                  scope="col"
                  className={classOf(column)}
                  aria-sort={
                    order?.column !== index
                      ? undefined
                      : order.sign > 0
                        ? "ascending"
                        : "descending"
                  }
                >
                  <button type="button" onClick={() => sortBy(column, index)}>
                    {column.heading || <span className="visually-hidden">{column.id}</span>}
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {(cut ? rows.slice(0, firstRows) : rows).map(({ cells }, row) => (
              <tr key={row}>
                {columns.map((column, index) => (
                  <td key={column.id} className={classOf(column)}>
                    {cells[index] && <CellContent column={column} cell={cells[index]} />}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {cut && (
        <Button small variant="quiet" onClick={() => setWhole(true)}>
          Show all {rows.length} rows
        </Button>
      )}
    </>
  );
}
