import { create } from "@bufbuild/protobuf";
import { expect, test } from "vitest";
import {
  ChartKind,
  ColumnKind,
  ColumnSchema,
  SheetSchema,
} from "../../../services/web/src/gen/railhead/v1/report_pb";
import { numberText, plotOf, tickText } from "../../../services/web/src/report/cells";
import { toCsv, toJson } from "../../../services/web/src/report/files";

const text = (value: string) => ({ value: { case: "text", value } as const });
const number = (value: number) => ({ value: { case: "number", value } as const });

const sheet = create(SheetSchema, {
  columns: [
    { id: "player", kind: ColumnKind.PLAYER },
    { id: "wins", kind: ColumnKind.RATE, estimate: true },
    { id: "worth", kind: ColumnKind.NUMBER },
  ],
  rows: [
    {
      cells: [
        text('=HYPERLINK("x")'),
        { ...number(0.25), low: 0.1, high: 0.5, count: 20n },
        number(-5),
      ],
    },
    { cells: [text("a;b"), number(0.75), {}] },
  ],
  chart: { kind: ChartKind.BARS, label: "player", values: ["wins"], reference: 0.9 },
});

test("in CSV a formula stays text, and a negative number a number", () => {
  expect(toCsv(sheet).split("\r\n")).toEqual([
    "player,wins,wins_low,wins_high,wins_count,worth",
    `"'=HYPERLINK(""x"")",0.25,0.1,0.5,20,-5`,
    '"a;b",0.75,,,,',
    "",
  ]);
});

test("JSON has the text unchanged, and null for an empty cell", () => {
  expect(JSON.parse(toJson(sheet))).toMatchObject([
    { player: '=HYPERLINK("x")', wins: 0.25, wins_count: 20 },
    { wins_low: null, worth: null },
  ]);
});

test("a chart has room for the intervals and the reference", () => {
  expect(plotOf(sheet)?.extent.sort()).toEqual([0.1, 0.25, 0.5, 0.75, 0.9]);
  expect(plotOf({ ...sheet, rows: sheet.rows.slice(0, 1) })).toBeUndefined();
});

test("numbers are rounded as their column says, and never to minus zero", () => {
  const rate = create(ColumnSchema, { kind: ColumnKind.RATE, decimals: 1 });
  expect(numberText(rate, -0.12345)).toBe("−12.3%");
  expect(numberText(rate, -0.0001)).toBe("0.0%");
  expect(tickText(rate, 0.2)).toBe("20%");
  expect(tickText(create(ColumnSchema, { kind: ColumnKind.NUMBER }), 0.5)).toBe("0.5");
});
