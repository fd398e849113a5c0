import { memo } from "react";
import { TokenArt, TokenName } from "../../Token";
import type { Drawing } from "../drawing";
import type { StopLayout } from "../geometry/faceLayout";
import { svgPoint, translate } from "../geometry/point";
import type { Slot } from "../scene";

function SlotArt({ slot, size }: { slot: Slot; size: number }) {
  switch (slot.kind) {
    case "empty":
      return null;
    case "token":
      return <TokenArt name={slot.company} livery={slot.livery} radius={size - 0.9} />;
    case "marker":
      return (
        <>
          <rect
            x={-0.68 * size}
            y={-0.68 * size}
            width={1.36 * size}
            height={1.36 * size}
            rx={2}
            transform="rotate(45)"
            fill={slot.livery.fill}
          />
          <TokenName name={slot.company} radius={size * 0.8} ink={slot.livery.ink} />
        </>
      );
    case "home":
      return <TokenName name={slot.company} radius={size * 0.86} ink="#6b665a" />;
    case "shut":
      return (
        <g className="art-lock" transform={`scale(${size / 13})`}>
          <path d="M-3.5,-2v-2.5a3.5,3.5 0 0 1 7,0v2.5" />
          <rect x={-6} y={-2} width={12} height={10} rx={1.5} />
          <text y={6}>{slot.phase}</text>
        </g>
      );
  }
}

function City({ layout, slots }: { layout: StopLayout; slots: readonly Slot[] }) {
  const { discs, discRadius } = layout;
  const hull = `M${discs.map(svgPoint).join("L")}Z`;
  return (
    <>
      {discs.length > 1 && (
        <>
          <path className="art-city-rim" d={hull} strokeWidth={2 * discRadius + 2.4} />
          <path className="art-city" d={hull} strokeWidth={2 * discRadius - 0.6} />
        </>
      )}
      {discs.map((disc, index) => (
        <g key={index} transform={translate(disc)}>
          <circle className="art-slot" r={discRadius} strokeWidth={discs.length > 1 ? 0.9 : 1.8} />
          <SlotArt slot={slots[index] ?? { kind: "empty" }} size={discRadius} />
        </g>
      ))}
    </>
  );
}

/** A bar across a line, or a dot where lines meet. */
function Town({ layout: { centre, heading } }: { layout: StopLayout }) {
  return heading === undefined ? (
    <circle className="art-town" cx={centre.x} cy={centre.y} r={6.8} />
  ) : (
    <rect
      className="art-town"
      x={-3.8}
      y={-9.5}
      width={7.6}
      height={19}
      rx={1.5}
      transform={`${translate(centre)} rotate(${heading.toFixed(1)})`}
    />
  );
}

export const Stops = memo(function Stops({ drawing: { scene, layout } }: { drawing: Drawing }) {
  return layout.stops.map((stop, index) => {
    const kind = scene.face.stops[index]?.kind;
    if (kind === "offboard") return null;
    return kind === "city" ? (
      <City key={index} layout={stop} slots={scene.slots[index] ?? []} />
    ) : (
      <Town key={index} layout={stop} />
    );
  });
});
