import type { Action } from "../../../gen/railhead/v1/action_pb";
import type { Event } from "../../../gen/railhead/v1/event_pb";
import type { GameContextValue } from "../../context";
import { nameOf } from "../../facts/parties";
import type { Passage } from "./chapters";

export interface Line {
  readonly kind: "move" | "table" | "event" | "milestone" | "turn";
  readonly text: string;
  /** A move's sum of money, or who made it for the player. */
  readonly note?: string;
  readonly company?: string;
}

export type Voice = Pick<GameContextValue, "money" | "playerName">;

type Kind = Event["what"]["case"];
type MoveKind = Action["move"]["case"];

/** The events that only repeat a move of this kind. */
const echoes: Partial<Record<NonNullable<MoveKind>, Kind[]>> = {
  bid: ["bidPlaced"],
  par: ["companyFounded", "certificatesMoved"],
  buyShares: ["certificatesMoved"],
  sellShares: ["certificatesMoved"],
  issueShares: ["certificatesMoved"],
  buyPrivate: ["privateMoved"],
  returnPrivate: ["privateMoved"],
  layTile: ["tileLaid"],
  placeStation: ["stationPlaced"],
  removeMarker: ["stationRemoved"],
  payDividend: ["revenueDistributed"],
  buyTrain: ["trainMoved"],
  discardTrain: ["trainMoved"],
  assignTrains: ["trainMoved"],
};

const milestones: Kind[] = ["phaseBegan", "gameEnded", "companyFloated", "companyClosed"];
const unremarkable: Kind[] = ["roundEnded", "routeRan", "dealDeclined"];

/** Payments that a move's own line accounts for. */
const prices = ["shares", "track", "station", "permit"];
const routinePayments = [...prices, "starting_cash", "retained_revenue", "train"];
const sharedPayments = new Map([
  ["dividend", "Dividends"],
  ["private_income", "Private income"],
]);

const makers = new Map([
  ["standing_order", "by standing order"],
  ["clock", "out of time"],
  ["resignation", "by the caretaker"],
]);

function sumOf({ entry, events }: Passage): number {
  const runs = entry.action?.move.case === "runTrains";
  return events.reduce((sum, { what }) => {
    if (what.case === "routeRan" && runs) return sum + what.value.revenue;
    if (what.case === "revenueDistributed" && entry.action?.move.case === "payDividend") {
      return what.value.company === entry.action.company ? what.value.revenue : sum;
    }
    const isPrice = what.case === "cashMoved" && prices.includes(what.value.reason);
    return isPrice && !runs ? sum + what.value.amount : sum;
  }, 0);
}

/** A lay is told without its track, which the map shows better. */
function brief(description: string, { move }: Action): string {
  if (move.case !== "layTile") return description;
  const cut = description.lastIndexOf(": ");
  return description.slice(0, cut).includes(` ${move.value.hex}`)
    ? description.slice(0, cut)
    : description;
}

function isEcho({ what }: Event, action: Action | undefined): boolean {
  const move = action?.move.case;
  if (what.case === "cashMoved") {
    return what.value.reason === "private" && move === "buyPrivate";
  }
  // The next company's revenue may follow in the same entry.
  if (what.case === "revenueDistributed" && what.value.company !== action?.company) return false;
  // A purchase does not say which trains rust.
  if (what.case === "trainMoved" && move === "buyTrain") return what.value.price > 0;
  return Boolean(move && echoes[move]?.includes(what.case));
}

/** Events that come in series share one line. Gives its heading, and this event's part. */
function listItemOf({ what }: Event, { money, playerName }: Voice): [string, string] | undefined {
  if (what.case === "companyOffered") return ["On offer", what.value.company];
  if (what.case === "priceMoved") return [`${what.value.company}'s price`, money(what.value.to)];
  if (what.case !== "cashMoved") return undefined;
  const { reason, to, amount } = what.value;
  const heading = sharedPayments.get(reason);
  return heading ? [heading, `${nameOf(to?.who, playerName)} ${money(amount)}`] : undefined;
}

/** What to print of a passage: with `everything` each event, and otherwise the main ones. */
export function linesOf(passage: Passage, voice: Voice, everything: boolean): Line[] {
  const { entry, opens, events } = passage;
  const action = opens ? entry.action : undefined;
  const ownPass =
    action?.move.case === "pass" &&
    events.find(({ what }) => what.case === "playerPassed" && what.value.seat === action.seat);
  if (entry.sequence === 0n && !everything) {
    return opens ? [{ kind: "table", text: "The game begins" }] : [];
  }
  const lines: Line[] = [];
  if (opens && entry.tableEvent) lines.push({ kind: "table", text: entry.description });
  // Any other pass only ends a step.
  if (action && (everything || action.move.case !== "pass" || ownPass)) {
    const sum = sumOf(passage);
    const note = [sum > 0 && voice.money(sum), makers.get(entry.madeBy)].filter(Boolean).join(", ");
    const text = everything ? entry.description : brief(entry.description, action);
    lines.push({ kind: "move", text, note });
  }

  let sharing: string | undefined;
  for (const event of events) {
    const { what, description: text } = event;
    const payment = what.case === "cashMoved" ? what.value : undefined;
    const [shared, part] = (!everything && listItemOf(event, voice)) || [];
    if (shared) {
      const [opening, joint] =
        what.case === "priceMoved"
          ? [`${shared}: ${voice.money(what.value.from)} →`, " →"]
          : [`${shared}:`, ","];
      const start = sharing === shared ? `${lines.pop()?.text}${joint}` : opening;
      lines.push({ kind: "event", text: `${start} ${part}` });
    } else if (what.case === "turnBegan") {
      lines.push({ kind: "turn", text, company: what.value.company });
    } else if (
      everything ||
      !(
        event === ownPass ||
        unremarkable.includes(what.case) ||
        routinePayments.includes(payment?.reason ?? "") ||
        isEcho(event, action)
      )
    ) {
      lines.push({ kind: milestones.includes(what.case) ? "milestone" : "event", text });
    }
    sharing = shared;
  }
  return lines;
}
