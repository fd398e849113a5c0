/** The clock of the seat that must act, in the header. */
export function Clock() {
  return null;
}
