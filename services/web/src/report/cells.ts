import { ColumnKind, type Cell, type Column, type Sheet } from "../gen/railhead/v1/report_pb";

export function numberOf(cell: Cell | undefined): number | undefined {
  return cell?.value.case === "number" ? cell.value.value : undefined;
}

export function holdsNumbers({ kind }: Column): boolean {
  return kind === ColumnKind.NUMBER || kind === ColumnKind.RATE;
}

export function numberText(column: Column, value: number, leastDecimals = column.decimals): string {
  const text = value.toLocaleString("en", {
    style: column.kind === ColumnKind.RATE ? "percent" : "decimal",
    minimumFractionDigits: leastDecimals,
    maximumFractionDigits: leastDecimals < column.decimals ? 3 : column.decimals,
  });
  return text.replace("-", /[1-9]/.test(text) ? "−" : "");
}

/** A column of whole numbers is shown without decimals. */
export function shownColumns({ columns, rows }: Sheet): Column[] {
  return columns.map((column, index) =>
    column.kind === ColumnKind.NUMBER &&
    !column.estimate &&
    rows.every(({ cells }) => Number.isInteger(numberOf(cells[index]) ?? 0))
      ? { ...column, decimals: 0 }
      : column,
  );
}

/** For an axis, whose round numbers need no trailing zeros. */
export function tickText(column: Column, value: number): string {
  return numberText({ ...column, decimals: 3 }, value, 0);
}

export function valueText(column: Column, cell: Cell | undefined): string {
  return cell?.value.case === "number"
    ? numberText(column, cell.value.value)
    : (cell?.value.value ?? "");
}

export function intervalText(column: Column, { low, high }: Cell): string {
  if (low === undefined || high === undefined) return "";
  return `${numberText(column, low)} to ${numberText(column, high)}`;
}

export interface Series {
  column: Column;
  cells: (Cell | undefined)[];
}

export interface Plot {
  labels: string[];
  series: Series[];
  reference: number | undefined;
  /** Every value and end of an interval, and the reference. */
  extent: number[];
}

/** What a sheet's chart shows, unless that is less than two numbers. */
export function plotOf({ chart, columns, rows }: Sheet): Plot | undefined {
  const seriesOf = (id: string) =>
    columns.flatMap((column, index) =>
      column.id === id ? [{ column, cells: rows.map(({ cells }) => cells[index]) }] : [],
    );
  const [label] = seriesOf(chart?.label ?? "");
  const series = chart?.values.flatMap(seriesOf) ?? [];
  const cells = series.flatMap((each) => each.cells).filter((cell) => numberOf(cell) !== undefined);
  if (!label || cells.length < 2 || rows.length < 2) return undefined;
  const extent = [
    chart?.reference,
    ...cells.flatMap((cell) => [numberOf(cell), cell?.low, cell?.high]),
  ];
  return {
    labels: label.cells.map((cell) => valueText(label.column, cell)),
    series,
    reference: chart?.reference,
    extent: extent.filter((value) => value !== undefined),
  };
}
