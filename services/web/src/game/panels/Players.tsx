export function Players() {
  return <h2>Players</h2>;
}
