import type { Components } from "../gen/railhead/v1/view_pb";

/** A company's colours. They have a contrast of at least 4.5, in either theme. */
export interface Livery {
  readonly fill: string;
  readonly ink: string;
}

const dark = (fill: string): Livery => ({ fill, ink: "#ffffff" });
const light = (fill: string): Livery => ({ fill, ink: "#14130f" });

// Neighbours in the list differ most, since the companies of one kind are next to each other.
export const liveries: readonly Livery[] = [
  dark("#c62828"),
  dark("#1558b0"),
  light("#ffb300"),
  dark("#1b6e35"),
  dark("#7b2d9e"),
  light("#4dd0e1"),
  dark("#23252b"),
  light("#ff8a50"),
  light("#f8a5c8"),
  dark("#6d4326"),
  light("#b5e04a"),
  dark("#00727a"),
  dark("#b0186b"),
  light("#a9b8ff"),
  dark("#5f6414"),
  light("#e3cfa3"),
  dark("#1c2670"),
  light("#7fe0b0"),
  dark("#ab4700"),
  light("#d9a6f2"),
  dark("#4d6270"),
  light("#fff06b"),
  dark("#701425"),
  light("#c9ced4"),
  dark("#5546d6"),
  light("#ffb4a2"),
  dark("#0d4033"),
  light("#5fb0ff"),
];

/** By the company's place in the components. */
export function liveryOf(components: Components, company: string): Livery {
  const place = components.companies.findIndex(({ name }) => name === company);
  return liveries[place % liveries.length] ?? light("#c9ced4");
}
