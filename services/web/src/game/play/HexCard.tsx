import { useLayoutEffect, useRef, useSyncExternalStore } from "react";
import { Button } from "../../ui";
import { useGame } from "../context";
import { describeHex, hexTitle } from "../map/describe";
import { radius } from "../map/geometry/hex";
import { focusHex } from "../map/HexTargets";
import type { Viewport } from "../map/Viewport";
import { useWideScreen } from "../page/useWideScreen";
import { layOf } from "./mapOffers";
import { PlaceOffers } from "./PlaceOffers";
import { usePlay, type Choice } from "./playContext";
import { TileChooser } from "./TileChooser";

const GAP = 8;

const clamp = (value: number, most: number) => Math.max(GAP, Math.min(value, most - GAP));

/** Beside the chosen hex: what may be done there, or else what it shows. */
export function HexCard({ choice, viewport }: { choice: Choice; viewport: Viewport }) {
  const { components, money } = useGame();
  const { board, offersByHex, cancel } = usePlay();
  const wide = useWideScreen();
  const { width, height, transform } = useSyncExternalStore(viewport.subscribe, viewport.get);
  const card = useRef<HTMLDivElement>(null);
  const { centre, drawing } = board.get(choice.hex) ?? {};
  const hex = components.hexes.find(({ name }) => name === choice.hex);

  useLayoutEffect(() => {
    if (!card.current || !centre) return;
    const { offsetWidth, offsetHeight, style } = card.current;
    const [x, y] = transform.apply([centre.x, centre.y]);
    // Clear of the hex's neighbours too, if there is room: they decide which tile fits.
    const clear = radius * transform.k * (wide ? 2 : 1) + GAP;
    const beside = x > width / 2 ? x - clear - offsetWidth : x + clear;
    const over = y > height / 2 ? y - clear - offsetHeight : y + clear;
    style.left = `${clamp(wide ? beside : x - offsetWidth / 2, width - offsetWidth)}px`;
    style.top = `${clamp(wide ? y - 90 : over, height - offsetHeight)}px`;
  });
  // It takes the focus, and gives it back to its hex.
  useLayoutEffect(() => {
    const element = card.current;
    const first = element?.querySelector<HTMLElement>("[aria-pressed=true], .play-offer");
    first?.focus({ preventScroll: true });
    return () => {
      if (element?.contains(document.activeElement)) focusHex(element.parentElement, choice.hex);
    };
  }, [choice.hex]);

  const offers = offersByHex.get(choice.hex) ?? [];
  const others = offers.filter((offer) => !layOf(offer));
  // A narrow screen has the tiles in the decision panel, where they do not cover the map.
  if (!drawing || !hex || (!wide && choice.lay && others.length === 0)) return null;
  return (
    <div ref={card} role="dialog" aria-label={hexTitle(drawing.scene)} className="play-card">
      <div className="play-card-title">
        <h2>{hexTitle(drawing.scene)}</h2>
        <Button small variant="quiet" aria-label="Close" onClick={cancel}>
          ✕
        </Button>
      </div>
      {offers.length === 0 && <p className="small">{describeHex(drawing.scene, hex, money)}</p>}
      {wide && <TileChooser choice={choice} />}
      <PlaceOffers offers={others} />
    </div>
  );
}
