import { scaleLinear } from "d3-scale";
import { seriesClass, useWidth } from "../ui/chart";
import { intervalText, numberOf, tickText, valueText, type Plot } from "./cells";

const MOST_ROWS = 25;
const BAR = 14;
const GAP = 8;
const AXIS = 22;
const LETTER_WIDTH = 7;

/** The bars of a row stand in the order of the legend, so that colour is not needed. */
export function BarChart({ title, plot }: { title: string; plot: Plot }) {
  const { series, reference, extent } = plot;
  const labels = plot.labels.slice(0, MOST_ROWS);
  const { width, measure } = useWidth();
  const letters = Math.min(
    Math.max(...labels.map(({ length }) => length)),
    Math.floor((0.35 * width) / LETTER_WIDTH),
  );
  const left = letters * LETTER_WIDTH + 16;
  const x = scaleLinear(
    [Math.min(0, ...extent), Math.max(0, ...extent)],
    [left, width - 20],
  ).nice();
  const pitch = series.length * BAR + GAP;
  const bottom = labels.length * pitch + GAP;

  return (
    <div ref={measure} className="chart">
      <ul className="chart-legend">
        {series.map(({ column }, index) => (
          <li key={column.id}>
            <svg width={14} height={10} className={seriesClass(index)} aria-hidden>
              <rect className="chart-bar" width={14} height={10} />
            </svg>
            <bdi>{column.heading}</bdi>
          </li>
        ))}
        {labels.length < plot.labels.length && (
          <li className="muted">The first {MOST_ROWS} rows</li>
        )}
      </ul>
      <svg role="img" aria-label={`Chart: ${title}`} width={width} height={bottom + AXIS}>
        {x.ticks(Math.max(2, (width - left) / 90)).map((tick) => (
          <g key={tick} transform={`translate(${x(tick)},0)`}>
            <path className="chart-grid" d={`M0,0V${bottom}`} />
            <text y={bottom + 15} textAnchor="middle">
              {series[0] && tickText(series[0].column, tick)}
            </text>
          </g>
        ))}
        {labels.map((label, row) => (
          <g key={row} transform={`translate(0,${GAP + row * pitch})`}>
            <text x={left - 8} y={(pitch - GAP) / 2 + 4} textAnchor="end">
              {label.length > letters ? `${label.slice(0, letters - 1)}…` : label}
            </text>
            {series.map(({ column, cells }, index) => {
              const cell = cells[row];
              const value = numberOf(cell);
              if (!cell || value === undefined) return null;
              return (
                <g
                  key={column.id}
                  className={seriesClass(index)}
                  transform={`translate(0,${index * BAR})`}
                >
                  <title>{`${label}, ${column.heading}: ${valueText(column, cell)} ${intervalText(column, cell)}`}</title>
                  <rect
                    className="chart-bar"
                    x={x(Math.min(0, value))}
                    width={Math.abs(x(value) - x(0))}
                    height={BAR - 1}
                  />
                  {cell.low !== undefined && cell.high !== undefined && (
                    <path
                      className="chart-whisker"
                      d={`M${x(cell.low)},3v7m0,-3.5H${x(cell.high)}m0,-3.5v7`}
                    />
                  )}
                </g>
              );
            })}
          </g>
        ))}
        {reference !== undefined && (
          <path className="chart-reference" d={`M${x(reference)},0V${bottom}`} />
        )}
      </svg>
    </div>
  );
}
