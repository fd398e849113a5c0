import type { ReactNode } from "react";
import { Dialog } from "../../ui";
import { useGame } from "../context";

const gauges = {
  standard: "Standard gauge",
  narrow: "Narrow gauge",
  dual: "Dual gauge",
  dotted: "Municipal railway",
};

const keys = [
  ["Arrows", "Move from hex to hex"],
  ["N", "Go to the next marked hex"],
  ["Enter", "Choose the hex, or add its stop to a route"],
  ["R", "Rotate the tile"],
  ["Escape", "Cancel"],
  ["Shift and arrows", "Pan"],
  ["+  −  0", "Zoom in, zoom out, show all"],
  [",  .", "Step back and forward through the game"],
];

function Sign({ children, meaning }: { children: ReactNode; meaning: string }) {
  return (
    <li>
      <svg className="art" viewBox="-26 -13 52 26" width={52} height={26} aria-hidden>
        {children}
      </svg>
      {meaning}
    </li>
  );
}

/** What the map's signs mean, and its keys. */
export function MapKey({ onClose }: { onClose: () => void }) {
  const { hexes, tiles } = useGame().components;
  const used = new Set(
    [...hexes, ...tiles].flatMap(({ face }) => face?.segments.map(({ gauge }) => gauge) ?? []),
  );
  const across = "M-22,0H22";
  return (
    <Dialog title="Signs and keys" onClose={onClose}>
      <ul className="map-key">
        {Object.entries(gauges).map(
          ([gauge, meaning]) =>
            used.has(gauge) && (
              <Sign key={gauge} meaning={meaning}>
                <path className={`art-bed gauge-${gauge}`} d={across} />
                <path className={`art-rail gauge-${gauge}`} d={across} />
                {["narrow", "dual"].includes(gauge) && (
                  <path className={`art-core gauge-${gauge}`} d={across} />
                )}
              </Sign>
            ),
        )}
        {hexes.some(({ walls }) => walls.length > 0) && (
          <Sign meaning="No track may cross">
            <path className="art-wall" d="M-20,0H20" />
          </Sign>
        )}
        {hexes.some(({ costlyEdges }) => costlyEdges.length > 0) && (
          <Sign meaning="Crossing costs money">
            <path className="art-river" d="M-20,0H20" />
          </Sign>
        )}
        {hexes.some(({ stubs }) => stubs.length > 0) && (
          <Sign meaning="The first tile must lead here">
            <path className="art-stub" d="M-26,0h12" />
          </Sign>
        )}
        {hexes.some(({ bonus }) => bonus) && (
          <Sign meaning="Earns an extra tile (by its colour's letter) or station">
            <g className="art-bonus">
              <circle r={8.5} />
              <text y={3}>+Y</text>
            </g>
          </Sign>
        )}
        <Sign meaning="You can act here">
          <rect className="mark-offered" x={-21} y={-9} width={42} height={18} />
        </Sign>
        <Sign meaning="Changed last">
          <path className="mark-last" d="M-20,7l7,-13h13M20,-7l-7,13h-13" />
        </Sign>
      </ul>
      <table className="ledger small">
        <tbody>
          {keys.map(([key, meaning]) => (
            <tr key={key}>
              <th scope="row">{key}</th>
              <td>{meaning}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}
