import { useGame } from "../context";
import "./art/art.css";
import { Ground } from "./art/Ground";
import { Notes } from "./art/Notes";
import { Stops } from "./art/Stops";
import { Track } from "./art/Track";
import { describeFace } from "./describe";
import { drawingOf } from "./drawing";
import { apothem, radius } from "./geometry/hex";
import { tileScene } from "./scene";

interface TileProps {
  name: string;
  rotation?: number;
  /** From corner to corner, in pixels. */
  size?: number;
  /** Hides it from screen readers, which otherwise hear what it shows. */
  decorative?: boolean;
}

/** A tile off the map. */
export function Tile({ name, rotation = 0, size = 80, decorative }: TileProps) {
  const { components, money } = useGame();
  const drawing = drawingOf(tileScene(components, name, rotation));
  const [x, y] = components.pointedHexes ? [apothem + 1, radius + 1] : [radius + 1, apothem + 1];
  return (
    <svg
      className="art"
      viewBox={`${-x} ${-y} ${2 * x} ${2 * y}`}
      width={Math.round((size * x) / radius)}
      height={Math.round((size * y) / radius)}
      {...(decorative
        ? { "aria-hidden": true }
        : { role: "img", "aria-label": describeFace(drawing.scene, money) })}
    >
      <Ground drawing={drawing} />
      <Track drawing={drawing} />
      <Stops drawing={drawing} />
      <Notes drawing={drawing} />
    </svg>
  );
}
