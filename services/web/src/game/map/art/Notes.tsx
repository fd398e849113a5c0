import { memo } from "react";
import type { Drawing } from "../drawing";
import { outline } from "../geometry/hex";
import { translate } from "../geometry/point";
import { tierCell, type Note, type PlacedNote } from "../notes";
import type { Scene } from "../scene";
import { TerrainIcon } from "./TerrainIcon";

/** A revenue for each phase's colour. The one that counts now is framed. */
function Tiers({ note, scene }: { note: Note & { kind: "tiers" }; scene: Scene }) {
  const { values, columns } = note;
  const { width, height } = tierCell;
  const now = Math.min(scene.tier, values.length - 1);
  const cell = (tier: number) => ({
    x: ((tier % columns) - columns / 2) * width,
    y: (Math.floor(tier / columns) - values.length / columns / 2) * height,
  });
  return (
    <>
      {values.map((value, tier) => (
        <g
          key={tier}
          className={`art-tier paint-${scene.tierColours[tier]} ${now < 0 || tier === now ? "is-now" : ""}`}
          transform={translate(cell(tier))}
        >
          <rect width={width} height={height} />
          <text x={width / 2} y={height / 2 + 3.6}>
            {value}
          </text>
        </g>
      ))}
      {now >= 0 && <rect className="art-tier-frame" {...cell(now)} {...tierCell} rx={1} />}
    </>
  );
}

function Bonus({ bonus, scene }: { bonus: string; scene: Scene }) {
  const [colour = "", tile] = bonus.split("_");
  return (
    <g className={`art-bonus paint-${colour}`}>
      {tile ? <polygon points={outline(scene.orientation, 0.2)} /> : <circle r={8.5} />}
      <text y={3}>+{tile ? colour.charAt(0).toUpperCase() : "●"}</text>
    </g>
  );
}

function NoteArt({ placed: { note, size }, scene }: { placed: PlacedNote; scene: Scene }) {
  switch (note.kind) {
    case "revenue":
      return (
        <g className={`art-revenue paint-${scene.tierColours[note.tier ?? -1] ?? "none"}`}>
          <circle r={size.rounding - 0.5} />
          <text y={3.8}>{note.value}</text>
        </g>
      );
    case "tiers":
      return <Tiers note={note} scene={scene} />;
    case "name":
      return note.lines.map((line, row) => (
        <text
          key={row}
          className="art-name"
          fontSize={note.fontSize}
          y={(row - (note.lines.length - 1) / 2 + 0.35) * note.fontSize * 0.95}
        >
          {line}
        </text>
      ));
    case "label":
      return (
        <text className="art-label" y={4.6}>
          {note.text}
          {note.late && <tspan fontSize={9}>/{note.late}</tspan>}
        </text>
      );
    case "terrain":
      if (note.terrain === "plain") {
        return (
          <>
            <path className="art-spade" d="M-9,-5.5v6M-11,-5.5h4M-11.5,0.5h5v3l-2.5,2l-2.5,-2z" />
            <text className="art-cost" x={3} y={3.8}>
              {note.cost}
            </text>
          </>
        );
      }
      return (
        <>
          <g transform="translate(0,-5.5)">
            <TerrainIcon terrain={note.terrain} />
          </g>
          <text className="art-cost" y={size.height / 2 - 1}>
            {note.cost}
          </text>
        </>
      );
    case "bonus":
      return <Bonus bonus={note.bonus} scene={scene} />;
    case "remark":
      return (
        <g className="art-remark">
          <rect
            x={-size.width / 2}
            y={-size.height / 2}
            width={size.width}
            height={size.height}
            rx={size.rounding}
            style={{ fill: note.livery?.fill }}
          />
          <text y={3} style={{ fill: note.livery?.ink }}>
            {note.text}
          </text>
        </g>
      );
    case "coordinate":
      return (
        <text className="art-coordinate" y={2.7}>
          {note.text}
        </text>
      );
  }
}

export const Notes = memo(function Notes({ drawing: { scene, notes } }: { drawing: Drawing }) {
  return (
    <g className={`paint-${scene.face.colour}`}>
      {notes.map((placed, index) => (
        <g key={index} transform={translate(placed.centre)}>
          <NoteArt placed={placed} scene={scene} />
        </g>
      ))}
    </g>
  );
});
