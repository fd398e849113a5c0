import { memo } from "react";

interface Band {
  radius: number;
  depth: number;
  lobes: number;
  /** How many times the line goes round before it closes. */
  turns: number;
}

function guilloche({ radius, depth, lobes, turns }: Band): string {
  const waves = lobes * turns + 1;
  const steps = waves * 12;
  const points = Array.from({ length: steps }, (_, step) => {
    const part = (2 * Math.PI * step) / steps;
    const reach = radius + depth * Math.sin(waves * part) + 1.5 * Math.cos(lobes * turns * part);
    return `${(reach * Math.cos(turns * part)).toFixed(1)} ${(reach * Math.sin(turns * part)).toFixed(1)}`;
  });
  return `M${points.join(" ")}z`;
}

/** An engraved seal, as on a share certificate. Each text has its own pattern and ink. */
export const Rosette = memo(function Rosette({ text }: { text: string }) {
  const seed = [...text].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 9973, 7);
  const hue = (seed * 71) % 360;
  const ink = `light-dark(oklch(42% 0.1 ${hue}), oklch(80% 0.09 ${hue}))`;
  return (
    <svg className="rosette" viewBox="-50 -50 100 100" style={{ color: ink }} aria-hidden="true">
      <g fill="none" stroke="currentColor" strokeWidth="0.55">
        <path d={guilloche({ radius: 39.5, depth: 8, lobes: 7 + (seed % 5), turns: 5 })} />
        <circle r="29" strokeWidth="1.2" />
      </g>
      <text textAnchor="middle" dy="0.34em" fontSize={Math.min(22, 78 / text.length)}>
        {text}
      </text>
    </svg>
  );
});
