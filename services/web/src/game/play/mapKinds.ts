/** The kinds of offer that `MapDecisions` shows. */
export const mapKinds: ReadonlySet<string> = new Set([
  "lay_tile",
  "place_station",
  "buy_station",
  "remove_marker",
  "run_trains",
]);
