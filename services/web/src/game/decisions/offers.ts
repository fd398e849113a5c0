import { clone } from "@bufbuild/protobuf";
import { ActionSchema, type Action, type Offer } from "../../gen/railhead/v1/action_pb";
import type { Components } from "../../gen/railhead/v1/view_pb";

type Move = Action["move"];
type MoveOf<Case> = Extract<Move, { case: Case }>["value"];

/** An offer's move, if it is of this kind. */
export function moveOf<Case extends Move["case"]>(offer: Offer | undefined, kind: Case) {
  const move = offer?.action?.move;
  return move && move.case === kind ? (move.value as MoveOf<Case>) : undefined;
}

/** The range of an offer that leaves a choice of amount. */
export function rangeOf({ amount }: Offer) {
  return amount && amount.min < amount.max ? amount : undefined;
}

export function withAmount(action: Action, amount: number): Action {
  const copy = clone(ActionSchema, action);
  const move = copy.move.value;
  if (move && "amount" in move) move.amount = amount;
  else if (move && "price" in move) move.price = amount;
  return copy;
}

/** Whether an offer is a move on the side, rather than an answer to the step's question. */
export function isAside(offer: Offer, step: string, components: Components): boolean {
  switch (offer.kind) {
    case "return_private":
    case "sell_private":
      return true;
    case "buy_private":
      return step !== "privates";
    case "discard_train":
      return step !== "discard_trains";
    case "choose": {
      const option = moveOf(offer, "choose")?.option;
      return step !== "merger_station" && components.hexes.some(({ name }) => name === option);
    }
    default:
      return false;
  }
}

const graveOptions = new Map([
  ["leave_game", "You will take no more turns in this game."],
  ["nationalise", "The company closes, and the state railway takes it over."],
]);

/** Why to think twice about an offer; nothing for an everyday move. */
export function warningFor(offer: Offer): string | undefined {
  switch (offer.kind) {
    case "declare_bankruptcy":
      return "You give up on the payment. In some titles this ends the game for everybody.";
    case "return_private":
      return "The private closes for good, with its income and its bonus.";
    case "discard_train":
      return "The company gets nothing for it.";
    default:
      return graveOptions.get(moveOf(offer, "choose")?.option ?? "");
  }
}
