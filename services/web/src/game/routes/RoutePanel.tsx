import { useRef, useState } from "react";
import { Button } from "../../ui";
import { useGame } from "../context";
import { stopTitle } from "../map/describe";
import type { Place } from "../play/mapOffers";
import { usePlay } from "../play/playContext";
import { allowsRouteHelp } from "./routeHelp";
import { RouteSwatch } from "./RouteLines";
import { samePlace } from "./routePath";
import type { RouteEditor } from "./useRouteEditor";

function Trains({ editor }: { editor: RouteEditor }) {
  const { components, money } = useGame();
  const { board } = usePlay();
  const brief = ({ hex }: Place) => board.get(hex)?.drawing.scene.place || hex;
  return editor.trains.map(({ train, stops, route, fault }, index) => (
    <button
      key={index}
      type="button"
      className="route-train"
      aria-pressed={index === editor.active}
      onClick={() => editor.activate(index)}
    >
      <RouteSwatch index={index} />
      <b>
        <span className="visually-hidden">{components.trainWord} </span>
        {train}
      </b>{" "}
      <span className="route-stops">{stops.map(brief).join(" – ") || "no route"}</span>{" "}
      <b>{stops.length > 0 && !fault && route?.revenue !== undefined && money(route.revenue)}</b>
      {fault && <span className="route-fault"> {fault}</span>}
    </button>
  ));
}

/** Does what clicks on the map do. */
function StopList({ editor }: { editor: RouteEditor }) {
  const { board } = usePlay();
  const [open, setOpen] = useState(false);
  const summary = useRef<HTMLElement>(null);
  const stops = editor.trains[editor.active]?.stops ?? [];
  const button = (verb: string, place: Place, index: number, all: readonly Place[]) =>
    all.findIndex((other) => samePlace(other, place)) === index && (
      <Button
        key={index}
        small
        onClick={() => {
          editor.toggle(place);
          // This button is about to go.
          summary.current?.focus({ preventScroll: true });
        }}
      >
        {verb} {stopTitle(board, place)}
      </Button>
    );
  const ends = stops.filter((_, index) => index === 0 || index === stops.length - 1);
  return (
    <details className="route-list" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary ref={summary}>Click stops on the map, or choose them here</summary>
      {open && (
        <div className="row">
          {editor.joinable.map((...each) => button("Add", ...each))}
          {ends.map((...each) => button("Remove", ...each))}
          {stops.length > 0 && (
            <Button small variant="quiet" onClick={editor.clear}>
              Clear this route
            </Button>
          )}
        </div>
      )}
    </details>
  );
}

export function RoutePanel({ editor }: { editor: RouteEditor }) {
  const { game, busy, submit, money } = useGame();
  const { action, best, solving, problem, trains } = editor;
  const drawn = trains.some(({ stops }) => stops.length > 0);
  const helped = allowsRouteHelp(game);
  const repeated = trains.some(({ fault }) => fault && problem.includes(fault));
  return (
    <div role="group" aria-label="Routes" className="play-chooser">
      <div className="row">
        {helped && (
          <Button variant={drawn ? "plain" : "primary"} busy={solving} onClick={editor.findBest}>
            Best routes
          </Button>
        )}
        <Button
          variant={drawn ? "primary" : "plain"}
          busy={busy || !action}
          onClick={() => action && void submit(action)}
        >
          Run for {money(editor.revenue)}
        </Button>
        {editor.repeatLast && !drawn && trains.length > 0 && (
          <Button variant="quiet" small onClick={editor.repeatLast}>
            As last time
          </Button>
        )}
        {drawn && (
          <Button variant="quiet" small onClick={editor.clearAll}>
            Clear
          </Button>
        )}
      </div>
      <div className="route-trains">
        <Trains editor={editor} />
      </div>
      <p role="status" className="small route-status">
        {solving && "Looking for the best routes…"}
        {best && (best.optimal ? "No run earns more. " : "The best found in the time allowed. ")}
        {!repeated && problem}
      </p>
      <StopList editor={editor} />
    </div>
  );
}
