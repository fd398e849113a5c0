export function MapDecisions() {
  return null;
}
