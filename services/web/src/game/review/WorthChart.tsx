import { scaleLinear } from "d3-scale";
import { useState, type PointerEvent } from "react";
import { SeriesKey, seriesLine, useWidth } from "../../ui/chart";
import { useGame } from "../context";
import type { Worth } from "./worthByRound";

const margin = { left: 56, right: 14, top: 10, bottom: 26 };
const HEIGHT = 300;
const LABEL_WIDTH = 64;

/** Each player's net worth at the end of each round. The table beside it has the same figures. */
export function WorthChart({ points }: { points: readonly Worth[] }) {
  const { game, money, showPosition } = useGame();
  const { width, measure } = useWidth();
  const [pointed, setPointed] = useState<number>();

  const all = points.flatMap(({ scores }) => scores);
  const last = points.length - 1;
  const x = scaleLinear([0, Math.max(last, 1)], [margin.left, width - margin.right]).clamp(true);
  const y = scaleLinear(
    [Math.min(0, ...all), Math.max(...all)],
    [HEIGHT - margin.bottom, margin.top],
  ).nice();
  const labelStep = Math.ceil(LABEL_WIDTH / Math.max(x(1) - x(0), 1));
  const shown = points[pointed ?? last];
  const point = ({ clientX, currentTarget }: PointerEvent) =>
    setPointed(
      Math.min(last, Math.round(x.invert(clientX - currentTarget.getBoundingClientRect().x))),
    );

  return (
    <div ref={measure} className="chart">
      <ul className="chart-legend">
        <li className="muted">{shown?.round}</li>
        {game.players.map(({ name }, seat) => (
          <li key={seat}>
            <SeriesKey series={seat} />
            {name} <b>{money(shown?.scores[seat] ?? 0)}</b>
          </li>
        ))}
      </ul>
      <svg
        role="img"
        aria-label="Net worth of each player by round"
        width={width}
        height={HEIGHT}
        onPointerMove={point}
        onPointerDown={point}
        onPointerLeave={({ pointerType }) => pointerType === "mouse" && setPointed(undefined)}
        onClick={() => showPosition(shown?.sequence)}
      >
        {y.ticks(6).map((tick) => (
          <g key={tick} transform={`translate(0,${y(tick)})`}>
            <path className="chart-grid" d={`M${margin.left},0H${width - margin.right}`} />
            <text x={margin.left - 6} y={4} textAnchor="end">
              {money(tick)}
            </text>
          </g>
        ))}
        {points.map(
          ({ round }, index) =>
            (last - index) % labelStep === 0 && (
              <text key={index} x={x(index)} y={HEIGHT - 8} textAnchor="middle">
                {round}
              </text>
            ),
        )}
        {pointed !== undefined && (
          <path
            className="chart-cursor"
            d={`M${x(pointed)},${margin.top}V${HEIGHT - margin.bottom}`}
          />
        )}
        {game.players.map((_, seat) => (
          <polyline
            key={seat}
            points={points
              .map(({ scores }, index) => `${x(index)},${y(scores[seat] ?? 0)}`)
              .join(" ")}
            {...seriesLine(seat)}
          />
        ))}
      </svg>
    </div>
  );
}
