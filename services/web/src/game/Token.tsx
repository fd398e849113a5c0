import { useGame } from "./context";
import { liveryOf, type Livery } from "./livery";
import { textWidth } from "./textWidth";

/** A long name takes two lines. */
function linesOf(name: string): string[] {
  if (name.length <= 4) return [name];
  const space = name.indexOf(" ");
  const cut = space > 0 ? space : Math.floor(name.length / 2);
  return [name.slice(0, cut), name.slice(cut).trim()];
}

/** A company's name across a circle of this radius about the origin. */
export function TokenName({ name, radius, ink }: { name: string; radius: number; ink: string }) {
  const lines = linesOf(name);
  const longest = Math.max(...lines.map((line) => line.length));
  const size = radius * (lines.length > 1 ? 0.64 : ([1.2, 1.02, 0.84][longest - 1] ?? 0.72));
  const room = radius * (lines.length > 1 ? 1.4 : 1.66);
  return lines.map((line, row) => (
    <text
      key={row}
      y={(row - (lines.length - 1) / 2) * size + size * 0.35}
      fontSize={size}
      fontWeight={700}
      textAnchor="middle"
      fill={ink}
      textLength={textWidth(line, size) > room ? room : undefined}
      lengthAdjust="spacingAndGlyphs"
    >
      {line}
    </text>
  ));
}

/** A token about the origin, for use within an SVG. */
export function TokenArt(props: { name: string; livery: Livery; radius: number }) {
  const { name, livery, radius } = props;
  return (
    <>
      <circle r={radius} fill={livery.fill} stroke="#8c8878" strokeWidth={radius / 16} />
      <TokenName name={name} radius={radius} ink={livery.ink} />
    </>
  );
}

/** A company's token. It reads as the company's name, unless that stands beside it. */
export function Token(props: { company: string; size?: number; decorative?: boolean }) {
  const { company, size = 28, decorative } = props;
  const { components } = useGame();
  return (
    <svg
      className="token"
      viewBox="-15 -15 30 30"
      width={size}
      height={size}
      {...(decorative ? { "aria-hidden": true } : { role: "img", "aria-label": company })}
    >
      <TokenArt name={company} livery={liveryOf(components, company)} radius={14.4} />
    </svg>
  );
}

/** A company's name on its colour, for running text and tables. */
export function CompanyTag({ company }: { company: string }) {
  const { fill, ink } = liveryOf(useGame().components, company);
  return (
    <span className="company-tag" style={{ background: fill, color: ink }}>
      {company}
    </span>
  );
}
