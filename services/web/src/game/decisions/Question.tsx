import { useEffect, useRef, type Ref } from "react";
import type { Waiting } from "../../gen/railhead/v1/view_pb";
import { Button } from "../../ui";
import { useGame } from "../context";
import { useHistory } from "../facts/useHistory";
import { UndoButton } from "../seat/UndoButton";
import { CompanyTag } from "../Token";
import { wordsFor } from "./steps";

function PassButton({ waiting }: { waiting: Waiting }) {
  const { components, offers, busy, submit } = useGame();
  const last = useHistory().findLast(({ action }) => action)?.action;
  const action = offers.find(({ kind }) => kind === "pass")?.action;
  if (!action) return null;
  const hasTraded =
    waiting.step === "stock_turn" &&
    last?.seat === waiting.seat &&
    last.company === "" &&
    ["buyShares", "sellShares", "par"].includes(last.move.case ?? "");
  return (
    <Button className="decision-pass" busy={busy} onClick={() => void submit(action)}>
      {hasTraded ? "End turn" : wordsFor(waiting.step, components.trainWord).pass}
    </Button>
  );
}

/** Who decides what. It stays in view, so that Undo and Pass are always in the same place. */
export function Question(props: { waiting: Waiting; headingRef: Ref<HTMLHeadingElement> }) {
  const { waiting, headingRef } = props;
  const { components, playerName, yourSeats } = useGame();
  const { seat, company, step } = waiting;
  const { question } = wordsFor(step, components.trainWord);
  const header = useRef<HTMLDivElement>(null);
  useEffect(() => {
    header.current?.closest(".game-decision-body")?.scrollTo({ top: 0 });
  }, [seat, company, step]);
  const yours = yourSeats.includes(seat);
  return (
    <div ref={header} className={`decision-question ${yours ? "is-yours" : ""}`}>
      <h2 ref={headingRef} tabIndex={-1}>
        <span className="decision-who">
          {!yours && "Waiting for "}
          {playerName(seat)}
          {company && (
            <>
              {yours ? " for " : ", for "}
              <CompanyTag company={company} />
            </>
          )}
          <span className="visually-hidden">: </span>
        </span>
        {question.charAt(0).toUpperCase() + question.slice(1)}
      </h2>
      <UndoButton />
      <PassButton waiting={waiting} />
    </div>
  );
}
