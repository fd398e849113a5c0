export function Trains() {
  return <h2>Trains</h2>;
}
