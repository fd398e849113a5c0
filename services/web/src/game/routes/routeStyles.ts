/** How a route is told from the others: by its colour, and by the dashes along its middle. */
export interface RouteStyle {
  readonly colour: string;
  /** Empty for a plain line. */
  readonly dashes: string;
}

const colours = ["#d1106b", "#0b63d8", "#00805a", "#c25400", "#7a2fd0", "#00778c"];
const dashes = ["", "12 8", "0.1 6.5", "12 6 0.1 6", "none", "3 5 3 14"];

export function routeStyle(index: number): RouteStyle {
  return {
    colour: colours[index % colours.length] ?? "",
    dashes: dashes[index % dashes.length] ?? "",
  };
}
