import type { MessageInitShape } from "@bufbuild/protobuf";
import { api } from "../../api";
import type { StandingOrderSchema } from "../../gen/railhead/v1/table_pb";
import { useGame } from "../context";
import { useSeatCall } from "./useSeatCall";

export type OrderKind = MessageInitShape<typeof StandingOrderSchema>["kind"];

export function orderText(kind: OrderKind): string {
  switch (kind?.case) {
    case "pass":
      return "Pass until something changes";
    case "buyUntilFloated":
      return `Buy ${kind.value.company} until it floats`;
    case "runAndPay":
      return "Run and pay to the end";
    default:
      return "An order";
  }
}

/** Sets a seat's standing order, or without a kind cancels it. */
export function useSetOrder() {
  const { game } = useGame();
  const [call, busy] = useSeatCall();
  const set = (seat: number, kind?: OrderKind) =>
    call(() =>
      api.seats.setStandingOrder({
        gameId: game.id,
        order: { seat, kind },
        seenSequence: game.sequence,
      }),
    );
  return [set, busy] as const;
}
