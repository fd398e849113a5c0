import { scaleLinear } from "d3-scale";
import { useState, type PointerEvent } from "react";
import { seriesClass, SeriesKey, seriesLine, useWidth } from "../ui/chart";
import { numberOf, tickText, valueText, type Plot, type Series } from "./cells";

const margin = { left: 52, right: 36, top: 10, bottom: 26 };
const HEIGHT = 240;
const LETTER_WIDTH = 7;

export function LineChart({ title, plot }: { title: string; plot: Plot }) {
  const { labels, series, reference, extent } = plot;
  const { width, measure } = useWidth();
  const [pointed, setPointed] = useState<number>();
  const last = labels.length - 1;
  const x = scaleLinear([0, last], [margin.left, width - margin.right]).clamp(true);
  const y = scaleLinear(
    [Math.min(...extent), Math.max(...extent)],
    [HEIGHT - margin.bottom, margin.top],
  ).nice();
  const labelWidth = LETTER_WIDTH * Math.max(...labels.map(({ length }) => length)) + 20;
  const labelStep = Math.ceil(labelWidth / Math.max(x(1) - x(0), 0.01));
  const shown = pointed ?? last;
  const point = ({ clientX, currentTarget }: PointerEvent) =>
    setPointed(Math.round(x.invert(clientX - currentTarget.getBoundingClientRect().x)));
  const pointsOf = (values: (number | undefined)[]) =>
    values.flatMap((value, row) => (value === undefined ? [] : [`${x(row)},${y(value)}`]));
  const bandOf = ({ cells }: Series) =>
    [
      ...pointsOf(cells.map((cell) => cell?.low)),
      ...pointsOf(cells.map((cell) => cell?.high)).reverse(),
    ].join(" ");
  const across = `M${margin.left},0H${width - margin.right}`;

  return (
    <div ref={measure} className="chart">
      <ul className="chart-legend">
        <li className="muted">{labels[shown]}</li>
        {series.map(({ column, cells }, index) => (
          <li key={column.id}>
            <SeriesKey series={index} />
            <bdi>{column.heading}</bdi> <b>{valueText(column, cells[shown])}</b>
          </li>
        ))}
      </ul>
      <svg
        role="img"
        aria-label={`Chart: ${title}`}
        width={width}
        height={HEIGHT}
        onPointerMove={point}
        onPointerDown={point}
        onPointerLeave={({ pointerType }) => pointerType === "mouse" && setPointed(undefined)}
      >
        {y.ticks(5).map((tick) => (
          <g key={tick} transform={`translate(0,${y(tick)})`}>
            <path className="chart-grid" d={across} />
            <text x={margin.left - 6} y={4} textAnchor="end">
              {series[0] && tickText(series[0].column, tick)}
            </text>
          </g>
        ))}
        {labels.map(
          (label, row) =>
            (last - row) % labelStep === 0 && (
              <text key={row} x={x(row)} y={HEIGHT - 8} textAnchor="middle">
                {label}
              </text>
            ),
        )}
        {reference !== undefined && (
          <path className="chart-reference" transform={`translate(0,${y(reference)})`} d={across} />
        )}
        {pointed !== undefined && (
          <path
            className="chart-cursor"
            d={`M${x(pointed)},${margin.top}V${HEIGHT - margin.bottom}`}
          />
        )}
        {series.map((each, index) => (
          <g key={each.column.id} className={seriesClass(index)}>
            <polygon className="chart-band" points={bandOf(each)} />
            <polyline
              points={pointsOf(each.cells.map(numberOf)).join(" ")}
              {...seriesLine(index)}
            />
          </g>
        ))}
      </svg>
    </div>
  );
}
