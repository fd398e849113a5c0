import { useMemo, useState, type KeyboardEvent, type MouseEvent } from "react";
import { useGame } from "../context";
import { layOf } from "../play/mapOffers";
import { usePlay } from "../play/playContext";
import { describeHex, hexTitle } from "./describe";
import { stopCircle, type Board } from "./drawing";
import { outline } from "./geometry/hex";
import { nearestTowards } from "./geometry/neighbour";
import { distance, minus, times, translate, type Point } from "./geometry/point";
import { orientationOf } from "./scene";
import type { Viewport } from "./Viewport";

const PAN_PIXELS = 80;

const directions: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** The stop of a hex that lies nearest a point on the map. */
function nearestStop(board: Board, hex: string, point: Point | undefined) {
  const stops = board.get(hex)?.drawing.layout.stops ?? [];
  const gap = (stop: number) => {
    const circle = stopCircle(board, { hex, stop });
    return circle && point ? distance(circle.centre, point) - Math.min(circle.size, 26) : 0;
  };
  return [...stops.keys()].sort((a, b) => gap(a) - gap(b))[0];
}

export function focusHex(within: Element | null, hex: string): void {
  within
    ?.querySelector<SVGElement>(`[data-hex="${CSS.escape(hex)}"]`)
    ?.focus({ preventScroll: true });
}

/** A button over each hex. They are one stop for the Tab key, and the arrows move among them. */
export function HexTargets({
  viewport,
  built,
}: {
  viewport: Viewport;
  built: ReadonlySet<string>;
}) {
  const { components, money } = useGame();
  const { board, offersByHex, choice, choose, rotate, cancel, editor } = usePlay();
  const [visited, setVisited] = useState<string>();
  const inviting = new Set([
    ...(editor?.joinable.map(({ hex }) => hex) ?? []),
    ...offersByHex.keys(),
  ]);
  const [offered] = inviting;
  const entry = visited ?? offered ?? components.hexes[0]?.name;
  const points = outline(orientationOf(components));

  const descriptions = useMemo(
    () =>
      components.hexes.map((hex) => {
        const scene = board.get(hex.name)?.drawing.scene;
        const offers = offersByHex.get(hex.name) ?? [];
        return [
          scene && `${hexTitle(scene)}.`,
          offers.length > 0 && (offers.some(layOf) ? "You can lay a tile." : "You can act here."),
          built.has(hex.name) && "Changed last.",
          scene && describeHex(scene, hex, money),
        ]
          .filter(Boolean)
          .join(" ");
      }),
    [components, board, offersByHex, built, money],
  );

  function activate(hex: string, point?: Point) {
    // Without a pointer, the stop that can be joined is meant.
    const joinable = point ? undefined : editor?.joinable.find((place) => place.hex === hex);
    const stop = joinable?.stop ?? nearestStop(board, hex, point);
    if (editor && stop !== undefined) editor.toggle({ hex, stop });
    else if (hex !== choice?.hex) choose(hex, "map");
    else if (choice.lay) rotate();
    else cancel();
  }

  function click(event: MouseEvent<SVGElement>, hex: string) {
    const corner = event.currentTarget.ownerSVGElement?.getBoundingClientRect();
    const { x, y } = minus({ x: event.clientX, y: event.clientY }, corner ?? { x: 0, y: 0 });
    const [mapX, mapY] = viewport.get().transform.invert([x, y]);
    activate(hex, event.detail > 0 ? { x: mapX, y: mapY } : undefined);
  }

  function press(event: KeyboardEvent<SVGElement>, hex: string, centre: Point) {
    const direction = directions[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (direction && event.shiftKey) {
      viewport.panBy(times(direction, -PAN_PIXELS));
    } else if (direction) {
      const centres = [...board].map(([name, each]) => [name, each.centre] as const);
      focusHex(
        event.currentTarget.parentElement,
        nearestTowards(centre, direction, centres) ?? hex,
      );
    } else if (event.key === "Enter" || event.key === " ") {
      activate(hex);
    } else if (event.key === "n") {
      const marked = [...inviting];
      focusHex(
        event.currentTarget.parentElement,
        marked[(marked.indexOf(hex) + 1) % marked.length] ?? hex,
      );
    } else {
      return;
    }
    event.preventDefault();
  }

  return (
    <g>
      {[...board].map(([hex, { centre }], index) => (
        <polygon
          key={hex}
          role="button"
          className={`map-target ${inviting.has(hex) ? "is-offered" : ""} ${hex === choice?.hex ? "is-chosen" : ""}`}
          data-hex={hex}
          aria-label={descriptions[index]}
          tabIndex={hex === entry ? 0 : -1}
          points={points}
          transform={translate(centre)}
          onClick={(event) => click(event, hex)}
          onKeyDown={(event) => press(event, hex, centre)}
          onFocus={({ currentTarget }) => {
            setVisited(hex);
            if (currentTarget.matches(":focus-visible")) viewport.reveal(centre);
          }}
        />
      ))}
    </g>
  );
}
