import type { ComponentType } from "react";
import { AssignTrains } from "./kinds/AssignTrains";
import { OpeningBids } from "./kinds/Auction";
import { BuyTrains } from "./kinds/BuyTrains";
import { Dividends } from "./kinds/Dividends";
import { Mergers } from "./kinds/Mergers";
import { Par } from "./kinds/Par";
import { PrivateDeals } from "./kinds/PrivateDeals";
import { Shares } from "./kinds/Shares";
import { OfferList } from "./OfferList";
import type { OffersProps } from "./Section";

/** In the order of the panel. The server's description is label enough for the plain lists. */
const sections: readonly (readonly [kinds: string[], Content: ComponentType<OffersProps>])[] = [
  [["consent", "choose"], OfferList],
  [["pay_dividend"], Dividends],
  [["buy_train"], BuyTrains],
  [["assign_trains"], AssignTrains],
  [["buy_shares", "sell_shares", "issue_shares"], Shares],
  [["bid"], OpeningBids],
  [["par"], Par],
  [["merge"], Mergers],
  [["buy_private", "sell_private", "return_private"], PrivateDeals],
];

/** Any other kind, such as one of a later release, gets plain buttons at the end. */
export function OfferSections({ offers }: OffersProps) {
  const others = offers.filter(({ kind }) => !sections.some(([kinds]) => kinds.includes(kind)));
  return (
    <>
      {sections.map(([kinds, Content]) => {
        const own = offers.filter(({ kind }) => kinds.includes(kind));
        return own.length > 0 && <Content key={kinds[0]} offers={own} />;
      })}
      {others.length > 0 && <OfferList offers={others} />}
    </>
  );
}
