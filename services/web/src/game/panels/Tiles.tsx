export function Tiles() {
  return <h2>Tiles</h2>;
}
