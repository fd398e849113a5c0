import type { ReactNode } from "react";
import { DateOrder } from "../gen/railhead/v1/archive_pb";
import { count } from "../pages/wording";
import { Field, SelectField } from "../ui";

export function ResultsFileField() {
  return (
    <Field
      type="file"
      name="file"
      required
      accept=".csv,.tsv,.txt,text/csv"
      label="Results file"
      hint="CSV with a row for each player (game, date, title, seat, player, net_worth or place), or a row for each game."
    />
  );
}

export async function fileOf(data: FormData): Promise<Uint8Array> {
  const file = data.get("file");
  return new Uint8Array(file instanceof File ? await file.arrayBuffer() : new ArrayBuffer(0));
}

interface FaultsProps {
  faults: { line: number; cause: string }[];
  total?: number;
}

export function Faults({ faults, total = faults.length }: FaultsProps) {
  if (faults.length === 0) return null;
  return (
    <div className="notice notice-error">
      <b>{count(total, "fault")}</b>
      <ul aria-label="Faults">
        {faults.map(({ line, cause }, index) => (
          <li key={index}>
            {line > 0 && `Line ${line}: `}
            {cause}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The fields "title", "date" and "dateOrder". */
export function FileDefaults({ children }: { children?: ReactNode }) {
  return (
    <details>
      <summary>What the file leaves open</summary>
      <div className="field-grid">
        <Field name="title" label="Title" hint="For games that have none." />
        <Field name="date" label="Date" type="date" hint="For games that have none." />
        <SelectField name="dateOrder" label="04/06/2025 is">
          <option value={DateOrder.UNSPECIFIED}>As the other dates show</option>
          <option value={DateOrder.DAY_FIRST}>The 4th of June</option>
          <option value={DateOrder.MONTH_FIRST}>April the 6th</option>
        </SelectField>
        {children}
      </div>
    </details>
  );
}
