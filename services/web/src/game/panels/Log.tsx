export function Log() {
  return <h2>Log</h2>;
}
