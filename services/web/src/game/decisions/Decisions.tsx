import type { ReactNode } from "react";
import type { Waiting } from "../../gen/railhead/v1/view_pb";
import { useGame } from "../context";
import { Standings } from "../panels/Standings";
import { mapKinds } from "../play/mapKinds";
import { OrderNotices } from "../seat/OrderNotices";
import { TurnAnnouncer } from "../seat/TurnAnnouncer";
import { UndoRequestNotice } from "../seat/UndoRequestNotice";
import { Asides } from "./Asides";
import "./decisions.css";
import { Auction, isAuction } from "./kinds/Auction";
import { isAside } from "./offers";
import { OfferSections } from "./OfferSections";
import { Purse } from "./Purse";
import { Question } from "./Question";
import { useKeptFocus } from "./useKeptFocus";

function Choices({ waiting, children }: { waiting: Waiting; children: ReactNode }) {
  const { components, state, offers } = useGame();
  const auction = isAuction(waiting.step);
  const listed = offers.filter(({ kind }) => kind !== "pass" && !mapKinds.has(kind));
  const asides = listed.filter((offer) => isAside(offer, waiting.step, components));
  const bids = listed.filter(({ kind }) => auction && kind === "bid");
  return (
    <>
      <Purse waiting={waiting} />
      {state.deal && (
        <p className="notice">
          <b>The proposal.</b> {state.deal.description}
        </p>
      )}
      {children}
      {auction && <Auction offers={bids} />}
      <OfferSections
        offers={listed.filter((offer) => !asides.includes(offer) && !bids.includes(offer))}
      />
      {asides.length > 0 && <Asides offers={asides} />}
    </>
  );
}

/** The content of the decision panel. Its children are the decisions that are made on the map. */
export function Decisions({ children }: { children: ReactNode }) {
  const waiting = useGame().state.progress?.waiting;
  const { heading, onFocus } = useKeptFocus();
  return (
    <div className="decisions" onFocus={onFocus}>
      {waiting ? (
        <>
          <Question waiting={waiting} headingRef={heading} />
          <UndoRequestNotice />
          <OrderNotices />
          <Choices waiting={waiting}>{children}</Choices>
        </>
      ) : (
        <Standings headingRef={heading} />
      )}
      <TurnAnnouncer />
    </div>
  );
}
