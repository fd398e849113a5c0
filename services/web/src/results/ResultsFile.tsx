import { count } from "../pages/wording";
import { Field } from "../ui";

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
