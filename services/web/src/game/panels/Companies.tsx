export function Companies() {
  return <h2>Companies</h2>;
}
