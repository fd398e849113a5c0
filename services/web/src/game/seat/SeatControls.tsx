export function SeatControls() {
  return <h2>Seat</h2>;
}
