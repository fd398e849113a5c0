import type { Components } from "../../gen/railhead/v1/view_pb";

/** Such as "O10 Mexico City". */
export function placeName(components: Components, hex: string): string {
  const place = components.hexes.find(({ name }) => name === hex)?.place;
  return place ? `${hex} ${place}` : hex;
}
