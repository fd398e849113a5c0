// The same files as the command line writes.

import type { Sheet } from "../gen/railhead/v1/report_pb";

type Field = string | number | null;

function fieldNames({ columns }: Sheet): string[] {
  return columns.flatMap(({ id, estimate }) =>
    estimate ? [id, `${id}_low`, `${id}_high`, `${id}_count`] : [id],
  );
}

function records({ columns, rows }: Sheet): Field[][] {
  return rows.map(({ cells }) =>
    cells.flatMap(({ value, low, high, count }, index) => {
      const doubt = [low ?? null, high ?? null, count === undefined ? null : Number(count)];
      return [value.value ?? null, ...(columns[index]?.estimate ? doubt : [])];
    }),
  );
}

function csvField(field: Field): string {
  if (typeof field !== "string") return String(field ?? "");
  // A spreadsheet would run it as a formula.
  const text = /^ *[=+\-@\t\r\n]/.test(field) ? `'${field}` : field;
  return /[,;\t"\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function toCsv(sheet: Sheet): string {
  return [fieldNames(sheet), ...records(sheet)]
    .map((fields) => `${fields.map(csvField).join(",")}\r\n`)
    .join("");
}

export function toJson(sheet: Sheet): string {
  const names = fieldNames(sheet);
  return JSON.stringify(
    records(sheet).map((fields) => Object.fromEntries(names.map((name, at) => [name, fields[at]]))),
  );
}
