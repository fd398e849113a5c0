import { useState } from "react";
import { readable } from "../../pages/wording";
import { useGame } from "../context";
import { OfferSections } from "./OfferSections";
import type { OffersProps } from "./Section";

/** Moves that leave the step open, some of which need no turn. They are folded away. */
export function Asides({ offers }: OffersProps) {
  const { trainWord } = useGame().components;
  const [open, setOpen] = useState(false);
  const names: Record<string, string> = {
    buy_private: "buy a private",
    sell_private: "sell a private",
    return_private: "return a private",
    discard_train: `scrap a ${trainWord}`,
    choose: "use a power",
  };
  const summary = [...new Set(offers.map(({ kind }) => names[kind] ?? kind))].join(", or ");
  return (
    <details className="asides" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{readable(summary)}</summary>
      {open && (
        <div className="decision-section">
          <OfferSections offers={offers} />
        </div>
      )}
    </details>
  );
}
