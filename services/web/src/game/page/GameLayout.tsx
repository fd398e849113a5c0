import { useState } from "react";
import { Tabs } from "../../ui";
import { useGame } from "../context";
import { HistoryBar } from "../history/HistoryBar";
import { GameMap } from "../map/GameMap";
import { PlayProvider } from "../play/PlayProvider";
import { DecisionPanel, type RefusalProps } from "./DecisionPanel";
import { GameHeader } from "./GameHeader";
import { useWideScreen } from "./useWideScreen";
import { mainViews, sideViews, type View } from "./views";

const tabOf = ({ id, label, Tab }: View) => ({ id, label: Tab ? <Tab /> : label });

function SideTabs() {
  const [selected, select] = useState("log");
  const view = sideViews.find(({ id }) => id === selected);
  return (
    <Tabs
      label="Table"
      className="game-side"
      tabs={sideViews.map(tabOf)}
      selected={selected}
      onSelect={select}
    >
      {view && <ViewContent key={view.id} view={view} />}
    </Tabs>
  );
}

function ViewContent({ view }: { view: View }) {
  return (
    <div className="game-view" role="region" aria-label={`${view.label} view`} tabIndex={0}>
      <view.Content />
    </div>
  );
}

export function GameLayout(refusal: RefusalProps) {
  const { sequence } = useGame();
  const wide = useWideScreen();
  const [selected, select] = useState("map");
  const views = wide ? mainViews : [...mainViews, ...sideViews];
  const view = views.find(({ id }) => id === selected);
  return (
    <div className="game" data-sequence={sequence}>
      <GameHeader />
      <PlayProvider showMap={() => select("map")}>
        <DecisionPanel {...refusal} />
        <Tabs
          label="Views"
          className="game-main"
          tabs={[{ id: "map", label: "Map" }, ...views.map(tabOf)]}
          selected={view?.id ?? "map"}
          onSelect={select}
        >
          {/* The map stays, so that it keeps its zoom. */}
          <div className="game-map-view" hidden={view !== undefined}>
            <GameMap />
          </div>
          {view && <ViewContent key={view.id} view={view} />}
        </Tabs>
      </PlayProvider>
      <HistoryBar />
      {wide && <SideTabs />}
    </div>
  );
}
