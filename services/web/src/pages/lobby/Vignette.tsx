interface Tile {
  column: number;
  row: number;
  colour?: "yellow" | "green" | "brown";
  /** Pairs of edges, clockwise from the top. In a city, each edge leads to the centre. */
  track?: [number, number][];
  city?: number[];
}

const TILES: Tile[] = [
  { column: 0, row: 1, colour: "yellow", city: [2] },
  { column: 0, row: 3 },
  { column: 0, row: 5, colour: "yellow", city: [1] },
  { column: 1, row: 0 },
  { column: 1, row: 2, colour: "yellow", track: [[5, 2]] },
  {
    column: 1,
    row: 4,
    colour: "green",
    track: [
      [4, 1],
      [4, 2],
    ],
  },
  { column: 2, row: 1, colour: "yellow", track: [[3, 1]] },
  { column: 2, row: 3, colour: "brown", city: [0, 1, 2, 4, 5] },
  { column: 2, row: 5, colour: "yellow", track: [[5, 1]] },
  { column: 3, row: 0, colour: "yellow", track: [[4, 2]] },
  { column: 3, row: 2, colour: "yellow", track: [[4, 1]] },
  {
    column: 3,
    row: 4,
    colour: "green",
    track: [
      [5, 2],
      [4, 2],
    ],
  },
  { column: 4, row: 1, colour: "green", city: [4, 5, 3] },
  { column: 4, row: 3, colour: "yellow", track: [[0, 3]] },
  { column: 4, row: 5, colour: "green", city: [5, 0] },
];

const APOTHEM = 43.3;

function edgePoint(edge: number): string {
  const angle = (edge * Math.PI) / 3;
  return `${(APOTHEM * Math.sin(angle)).toFixed(1)} ${(-APOTHEM * Math.cos(angle)).toFixed(1)}`;
}

function trackPath({ track = [], city = [] }: Tile): string {
  const curves = track.map(([from, to]) => `M${edgePoint(from)}Q0 0 ${edgePoint(to)}`);
  return [...curves, ...city.map((edge) => `M${edgePoint(edge)}L0 0`)].join("");
}

/** A corner of a map, as a certificate has an engraving. */
export function Vignette() {
  return (
    <svg className="vignette" viewBox="-52 -46 404 309" aria-hidden="true">
      {TILES.map((tile, index) => (
        <g key={index} transform={`translate(${tile.column * 75} ${tile.row * APOTHEM})`}>
          <path
            className={`vignette-hex ${tile.colour ?? ""}`}
            d="M-50 0l25-43.3h50L50 0 25 43.3h-50z"
          />
          <path className="vignette-sleepers" d={trackPath(tile)} />
          <path className="vignette-rails" d={trackPath(tile)} />
          <path className="vignette-bed" d={trackPath(tile)} />
          {tile.city && <circle className="vignette-city" r="15" />}
          {tile.city && index % 3 !== 2 && (
            <circle className={`vignette-token token-${index % 2}`} r="10" />
          )}
        </g>
      ))}
    </svg>
  );
}
