import { useMemo, useState, type ReactNode } from "react";
import type { Offer } from "../../gen/railhead/v1/action_pb";
import { useGame } from "../context";
import { boardOf } from "../map/drawing";
import { useRouteEditor } from "../routes/useRouteEditor";
import { layOf, nextRotation, offersByHex } from "./mapOffers";
import { PlayContext, type Choice, type Exhibit, type Play } from "./playContext";
import { mostGainful, useAdvice } from "./useAdvice";
import { usePositionState } from "./usePositionState";

interface PlayProviderProps {
  /** Brings the map to the front. */
  showMap: () => void;
  children: ReactNode;
}

export function PlayProvider({ showMap, children }: PlayProviderProps) {
  const { components, state, offers, sequence, showPosition } = useGame();
  const board = useMemo(() => boardOf(components, state), [components, state]);
  const byHex = useMemo(() => offersByHex(offers, board), [offers, board]);
  const [chosen, setChoice] = usePositionState<Choice>();
  const [considered, consider] = usePositionState<Offer>();
  const [exhibit, setExhibit] = useState<Exhibit>();
  const advice = useAdvice();
  const editor = useRouteEditor(board);

  const offersOn = (hex: string) => byHex.get(hex) ?? [];
  const stillOffered = !chosen?.lay || offersOn(chosen.hex).includes(chosen.lay);
  const choice = stillOffered ? chosen : undefined;
  const play: Play = {
    board,
    offersByHex: byHex,
    choice,
    choose(hex, madeIn, lay) {
      const lays = offersOn(hex).filter(layOf);
      setChoice({ hex, madeIn, lay: lay ?? mostGainful(lays, advice.gains) ?? lays[0] });
      showMap();
    },
    rotate: () =>
      choice && setChoice({ ...choice, lay: nextRotation(offersOn(choice.hex), choice.lay) }),
    cancel: () => setChoice(undefined),
    considered,
    consider,
    advice,
    editor,
    showMap,
    exhibit: exhibit?.sequence === sequence ? exhibit : undefined,
    showExhibit(shown) {
      setExhibit(shown);
      showPosition(shown.sequence);
      showMap();
    },
  };
  return <PlayContext value={play}>{children}</PlayContext>;
}
