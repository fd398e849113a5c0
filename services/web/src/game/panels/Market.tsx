import type { Components_MarketCell } from "../../gen/railhead/v1/view_pb";
import { Sheet } from "../cards/Sheet";
import { useGame } from "../context";
import { byPrice, isInPlay, percentOf, type Charter } from "../facts/companies";
import { BANK, POOL, unsoldName } from "../facts/parties";
import { useCharters } from "../facts/useCharters";
import { Token } from "../Token";
import "./market.css";

const COLUMN_REM = 2.75;
const MARGIN_PX = 32;

type Cell = Components_MarketCell;

/** Each has a sign as well as a colour. A cell takes the colour of its first. */
const traits = [
  ["closesCompany", "✕", "gray", "A company closes here"],
  ["endsGame", "E", "blue", "Ends the game"],
  ["par", "P", "red", "A major can start here"],
  ["conversion", "C", "green", "A minor here may convert"],
  ["minorPar", "m", "brown", "A minor can start here"],
  ["minorCeiling", "T", "purple", "The top price of a minor"],
  ["outsideCertificateLimit", "∞", "yellow", "Outside the certificate limit"],
] as const;

const traitsOf = (cell: Cell) => traits.filter(([field]) => cell[field]);
const isGap = (cell: Cell) => cell.price === 0 && !cell.closesCompany;

function MarketCell({ cell, markers }: { cell: Cell; markers: Charter[] }) {
  const own = traitsOf(cell);
  const paint = own[0] ? `paint-${own[0][2]} is-special` : "";
  const meaning = [...own.map((trait) => trait[3]), cell.opensIn && `From phase ${cell.opensIn}`];
  const title = meaning.filter(Boolean).join(". ");
  return (
    <div className={`market-cell ${paint}`} title={title || undefined}>
      {cell.price > 0 && <b>{cell.price}</b>}
      <span className="visually-hidden">{title}</span>
      <span className="market-markers">
        {markers.map(({ name }) => (
          <Token key={name} company={name} size={26} />
        ))}
      </span>
      <small aria-hidden>
        {own.map(([, sign]) => sign).join(" ")} {cell.opensIn && `ph.${cell.opensIn}`}
      </small>
    </div>
  );
}

function Legend({ cells }: { cells: Cell[] }) {
  return (
    <ul className="market-legend small" aria-label="Legend">
      {traits.map(
        ([field, sign, paint, meaning]) =>
          cells.some((cell) => cell[field]) && (
            <li key={field}>
              <b className={`paint-${paint}`}>{sign}</b> {meaning}
            </li>
          ),
      )}
      {cells.some(({ opensIn }) => opensIn) && <li>“ph.” names the phase from which it counts</li>}
    </ul>
  );
}

function Prices({ charters }: { charters: Charter[] }) {
  const { components, money } = useGame();
  return (
    <Sheet title="Share prices">
      <thead>
        <tr>
          <th scope="col">Company</th>
          {["Price", "Par", unsoldName(components), "Pool", "Last revenue"].map((label) => (
            <th key={label} scope="col" className="figure">
              {label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {charters.map((charter) => (
          <tr key={charter.name}>
            <th scope="row">
              <Token company={charter.name} size={22} decorative /> {charter.name}
            </th>
            <td className="figure">
              <b>{money(charter.price)}</b>
            </td>
            <td className="figure">{charter.par > 0 && money(charter.par)}</td>
            <td className="figure">{percentOf(charter, BANK)}%</td>
            <td className="figure">{percentOf(charter, POOL)}%</td>
            <td className="figure">{charter.hasOperated && money(charter.lastRevenue)}</td>
          </tr>
        ))}
      </tbody>
    </Sheet>
  );
}

/** Where the market is wider than the screen, it opens with the dearest marker in view. */
function showMarkers(scroller: HTMLElement | null) {
  if (!scroller) return;
  const edges = [...scroller.querySelectorAll(".token")].map(
    (token) => token.getBoundingClientRect().right,
  );
  scroller.scrollLeft = Math.max(0, ...edges) + MARGIN_PX - scroller.getBoundingClientRect().right;
}

export function Market() {
  const { market } = useGame().components;
  const listed = useCharters()
    .filter((charter) => isInPlay(charter) && charter.position)
    .sort(byPrice);
  const columns = Math.max(...market.map(({ cells }) => cells.length));
  const draw = (cell: Cell, row: number, column: number) =>
    !isGap(cell) && (
      <MarketCell
        cell={cell}
        markers={listed.filter(({ position: at }) => at?.row === row && at.column === column)}
      />
    );
  return (
    <div className="stack">
      {market.length === 1 ? (
        <ol className="market-line" aria-label="Stock market">
          {market[0]?.cells.map((cell, column) => (
            <li key={column}>{draw(cell, 0, column)}</li>
          ))}
        </ol>
      ) : (
        <div
          ref={showMarkers}
          className="market-scroll"
          role="region"
          aria-label="Stock market"
          tabIndex={0}
        >
          <table className="market-grid" style={{ minWidth: `${columns * COLUMN_REM}rem` }}>
            <tbody>
              {market.map(({ cells }, row) => (
                <tr key={row}>
                  {Array.from({ length: columns }, (_, column) => (
                    <td key={column}>{cells[column] && draw(cells[column], row, column)}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
      <Legend cells={market.flatMap(({ cells }) => cells)} />
      {listed.length > 0 && <Prices charters={listed} />}
    </div>
  );
}
