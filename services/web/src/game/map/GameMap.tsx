import { useEffect, useMemo, useState, type KeyboardEvent } from "react";
import { Button } from "../../ui";
import { useGame } from "../context";
import { standingEntries } from "../live/standingEntries";
import { useWideScreen } from "../page/useWideScreen";
import { HexCard } from "../play/HexCard";
import { layOf } from "../play/mapOffers";
import { usePlay } from "../play/playContext";
import { RouteKey } from "../routes/RouteKey";
import { RouteLines } from "../routes/RouteLines";
import { BoardArt } from "./BoardArt";
import { boardOf } from "./drawing";
import { HexTargets } from "./HexTargets";
import { lastBuilt, lastRun } from "./lastMove";
import "./map.css";
import { MapKey } from "./MapKey";
import { GroundMarks, TopMarks } from "./Marks";
import { Viewport } from "./Viewport";

const ZOOM_STEP = 1.4;
/** At less, a tile cannot be judged on a phone. */
const LEGIBLE_SCALE = 0.7;

function MapButtons({ viewport }: { viewport: Viewport }) {
  const [keyShown, showKey] = useState(false);
  return (
    <div className="map-buttons">
      <Button aria-label="Zoom in" title="Zoom in" onClick={() => viewport.zoomBy(ZOOM_STEP)}>
        +
      </Button>
      <Button aria-label="Zoom out" title="Zoom out" onClick={() => viewport.zoomBy(1 / ZOOM_STEP)}>
        −
      </Button>
      <Button
        aria-label="Show the whole map"
        title="Show the whole map"
        onClick={() => viewport.fit()}
      >
        <svg viewBox="0 0 16 16" width={16} height={16} aria-hidden>
          <path
            d="M1,6V1H6M10,1H15V6M15,10V15H10M6,15H1V10"
            fill="none"
            stroke="currentColor"
            strokeWidth={2}
          />
        </svg>
      </Button>
      <Button aria-label="Signs and keys" title="Signs and keys" onClick={() => showKey(true)}>
        ?
      </Button>
      {keyShown && <MapKey onClose={() => showKey(false)} />}
    </div>
  );
}

export function GameMap() {
  const { components, state, log, sequence } = useGame();
  const { board, offersByHex, choice, rotate, cancel, editor, exhibit } = usePlay();
  const wide = useWideScreen();
  const [viewport] = useState(() => new Viewport([...board.values()].map(({ centre }) => centre)));

  const lay = layOf(choice?.lay);
  const previewed = useMemo(
    () => (lay ? boardOf(components, state, lay) : board),
    [components, state, board, lay],
  );
  // Until the log has caught up with the state, its last move is another.
  const loaded = log.length > sequence;
  const [built, run] = useMemo(() => {
    const entries = loaded ? standingEntries(log, sequence) : [];
    return [lastBuilt(entries), lastRun(entries)];
  }, [log, sequence, loaded]);
  const past = exhibit ?? (run && { title: `${run.company} ran`, routes: run.routes });
  const shown = editor || offersByHex.size > 0 ? undefined : past;

  const { x, y } = (choice?.lay && board.get(choice.hex)?.centre) ?? {};
  useEffect(() => {
    if (x !== undefined && y !== undefined) viewport.reveal({ x, y }, wide ? 0 : LEGIBLE_SCALE);
  }, [viewport, x, y, wide]);

  function press({ key, target, altKey, ctrlKey, metaKey }: KeyboardEvent) {
    if (altKey || ctrlKey || metaKey || target instanceof HTMLInputElement) return;
    if (key === "+" || key === "=") viewport.zoomBy(ZOOM_STEP);
    if (key === "-") viewport.zoomBy(1 / ZOOM_STEP);
    if (key === "0") viewport.fit();
    if (key === "r") rotate();
    if (key === "Escape") cancel();
  }

  return (
    // The keys come from the buttons within.
    <div role="presentation" className="map" onKeyDown={press}>
      <svg ref={viewport.attach} role="group" aria-label="Map" className="art map-canvas">
        <g>
          <BoardArt
            components={components}
            board={previewed}
            marks={<GroundMarks built={built} />}
            routes={
              <RouteLines
                board={board}
                routes={editor?.trains ?? shown?.routes.map((route) => ({ route })) ?? []}
              />
            }
          />
          <TopMarks />
          <HexTargets viewport={viewport} built={built} />
        </g>
      </svg>
      {shown && <RouteKey title={shown.title} routes={shown.routes} />}
      {choice?.madeIn === "map" && <HexCard key={choice.hex} choice={choice} viewport={viewport} />}
      <MapButtons viewport={viewport} />
    </div>
  );
}
