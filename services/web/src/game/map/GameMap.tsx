import { useMemo, useState } from "react";
import { useGame } from "../context";
import { BoardArt } from "./BoardArt";
import { boardOf } from "./drawing";
import { Viewport } from "./Viewport";

export function GameMap() {
  const { components, state } = useGame();
  const board = useMemo(() => boardOf(components, state), [components, state]);
  const [viewport] = useState(() => new Viewport([...board.values()].map(({ centre }) => centre)));
  return (
    <svg ref={viewport.attach} className="art" width="100%" height="100%" display="block">
      <g>
        <BoardArt components={components} board={board} marks={null} routes={null} />
      </g>
    </svg>
  );
}
