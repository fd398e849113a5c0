import { readable } from "../../pages/wording";
import { useGame } from "../context";
import { groupBy } from "../facts/groupBy";
import { Tile } from "../map/Tile";
import "./panels.css";

export function Tiles() {
  const { components, state } = useGame();
  return (
    <div className="stack">
      {groupBy(components.tiles, ({ face }) => face?.colour ?? "").map(([colour, tiles]) => (
        <section key={colour} className="panel-part">
          <h2>{readable(colour)}</h2>
          <ul className="tile-supply">
            {tiles.map(({ name, copies, unlimited }) => {
              const left = state.tilesLeft[name] ?? 0;
              const gone = left === 0 && !unlimited;
              return (
                <li key={name} className={gone ? "is-gone" : undefined}>
                  <Tile name={name} size={76} />
                  <b>{name}</b>
                  <span className="muted">
                    {unlimited ? "unlimited" : gone ? "none left" : `${left} of ${copies}`}
                  </span>
                </li>
              );
            })}
          </ul>
        </section>
      ))}
    </div>
  );
}
