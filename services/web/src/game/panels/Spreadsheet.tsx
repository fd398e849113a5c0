export function Spreadsheet() {
  return <h2>Spreadsheet</h2>;
}
