export function Market() {
  return <h2>Market</h2>;
}
