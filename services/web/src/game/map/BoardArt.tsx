import { memo, type ComponentType, type ReactNode } from "react";
import type { Components } from "../../gen/railhead/v1/view_pb";
import "./art/art.css";
import { Borders, Coast } from "./art/Borders";
import { Ground } from "./art/Ground";
import { Notes } from "./art/Notes";
import { Stops } from "./art/Stops";
import { Track } from "./art/Track";
import type { Board, Drawing } from "./drawing";
import { translate } from "./geometry/point";

const Layer = memo(function Layer(props: {
  board: Board;
  Part: ComponentType<{ drawing: Drawing }>;
}) {
  const { board, Part } = props;
  return [...board].map(([name, { centre, drawing }]) => (
    <g key={name} transform={translate(centre)}>
      <Part drawing={drawing} />
    </g>
  ));
});

interface BoardArtProps {
  components: Components;
  board: Board;
  /** Drawn on the ground, under the track. */
  marks: ReactNode;
  /** Drawn on the track, under the stops. */
  routes: ReactNode;
}

export function BoardArt({ components, board, marks, routes }: BoardArtProps) {
  return (
    <g className="map-art" aria-hidden>
      <Coast components={components} />
      <Layer board={board} Part={Ground} />
      {marks}
      <Borders components={components} />
      <Layer board={board} Part={Track} />
      {routes}
      <Layer board={board} Part={Stops} />
      <Layer board={board} Part={Notes} />
    </g>
  );
}
