import { create, type MessageInitShape } from "@bufbuild/protobuf";
import { timestampFromMs } from "@bufbuild/protobuf/wkt";
import { expect, test } from "vitest";
import { closestPlan } from "../../../services/web/src/game/decisions/kinds/assignments";
import { biddingIn } from "../../../services/web/src/game/decisions/kinds/bidding";
import { wordsFor } from "../../../services/web/src/game/decisions/steps";
import { chaptersOf, takenBackIn } from "../../../services/web/src/game/panels/log/chapters";
import { linesOf } from "../../../services/web/src/game/panels/log/lines";
import { durationText, timeLeft } from "../../../services/web/src/game/seat/time";
import { planUndo } from "../../../services/web/src/game/seat/undo";
import { OfferSchema, Store } from "../../../services/web/src/gen/railhead/v1/action_pb";
import type { EventSchema } from "../../../services/web/src/gen/railhead/v1/event_pb";
import {
  GameSchema,
  GameStatus,
  LogEntrySchema,
} from "../../../services/web/src/gen/railhead/v1/game_pb";
import { UndoPolicy } from "../../../services/web/src/gen/railhead/v1/table_pb";

type Entry = Omit<MessageInitShape<typeof LogEntrySchema>, "$typeName">;
type Event = MessageInitShape<typeof EventSchema>;

const logOf = (...entries: Entry[]) =>
  entries.map((entry, index) => create(LogEntrySchema, { ...entry, sequence: BigInt(index) }));
const move = (seat: number, madeBy = ""): Entry => ({
  action: { seat, move: { case: "pass", value: {} } },
  madeBy,
});
const undo = (toSequence: bigint, round = ""): Entry => ({
  tableEvent: { what: { case: "rewound", value: { toSequence } } },
  progress: { round: { name: round } },
});
const bid = (seat: number, amount: number): Event => ({
  what: {
    case: "bidPlaced",
    value: { seat, bid: { amount, lot: { case: "company", value: "A" } } },
  },
});
const passed = (seat: number): Event => ({ what: { case: "playerPassed", value: { seat } } });
const paid = (seat: number, amount: number, reason: string): Event => ({
  description: reason,
  what: {
    case: "cashMoved",
    value: { to: { who: { case: "seat", value: seat } }, amount, reason },
  },
});

test("an auction has each bidder's last word, from its first bid until the lot is sold", () => {
  const events = [passed(3), bid(0, 100), bid(1, 105), bid(2, 110), passed(0), bid(1, 120)];
  expect(biddingIn(logOf({ events }))?.words).toEqual([
    { seat: 1, amount: 120 },
    { seat: 0 },
    { seat: 2, amount: 110 },
  ]);
  const to = { who: { case: "store" as const, value: Store.BANK } };
  const sold: Event = { what: { case: "cashMoved", value: { to, reason: "private" } } };
  expect(biddingIn(logOf({ events }, { events: [sold, passed(1)] }))).toBeUndefined();
  const returned = logOf({ events }, { events: [paid(0, 20, "private")] });
  expect(biddingIn(returned)?.words).toHaveLength(3);
});

test("a line that takes another's train leaves that line the spare one", () => {
  const plan = (...trains: string[]) => {
    const assignments = trains.flatMap((train, line) => (train ? { line: `${line}`, train } : []));
    return create(OfferSchema, {
      action: { move: { case: "assignTrains", value: { assignments } } },
    });
  };
  const plans = [plan("red", ""), plan("red", "pink"), plan("", "red"), plan("pink", "red")];
  expect(closestPlan(plans, [["0", "red"]])).toBe(plans[1]);
  const wishes = [
    ["1", "red"],
    ["0", "red"],
  ] as const;
  expect(closestPlan(plans, wishes)).toBe(plans[3]);
});

test("a step of a later release goes by its name", () => {
  expect(wordsFor("sell_land", "train")).toEqual({ question: "sell land", pass: "Pass" });
});

test("the log is cut where a round begins, and where an undo leads back into one", () => {
  const began: Event = { what: { case: "roundBegan", value: { round: { name: "OR 1.1" } } } };
  const log = logOf(
    { progress: { round: { name: "SR 1" } } },
    move(0),
    { ...move(1), events: [passed(1), began, paid(0, 5, "private_income")] },
    undo(1n, "SR 1"),
  );
  const outline = chaptersOf(log).map(({ round, passages }) => [
    round,
    ...passages.map(({ entry, events }) => `${entry.sequence}:${events.length}`),
  ]);
  expect(outline).toEqual([
    ["SR 1", "0:0", "1:0", "2:1"],
    ["OR 1.1", "2:1"],
    ["SR 1", "3:0"],
  ]);
  expect([...takenBackIn(log)]).toEqual([2n]);
});

test("the short log has dividends in one line, and no pass that only ends a step", () => {
  const events = [paid(0, 60, "dividend"), paid(1, 30, "dividend"), paid(0, 9, "retained_revenue")];
  const passage = chaptersOf(logOf({}, { ...move(0), description: "Pass", events }))[0]
    ?.passages[1];
  const voice = { money: (sum: number) => `$${sum}`, playerName: (seat: number) => `P${seat}` };
  const texts = (all: boolean) => passage && linesOf(passage, voice, all).map(({ text }) => text);
  expect(texts(false)).toEqual(["Dividends: P0 $60, P1 $30"]);
  expect(texts(true)).toEqual(["Pass", "dividend", "dividend", "retained_revenue"]);
});

test("the steps of a share price share a line", () => {
  const step = (company: string, from: number, to: number): Event => ({
    what: { case: "priceMoved", value: { company, from, to } },
  });
  const events = [step("W", 95, 100), step("W", 100, 105), step("G", 70, 75)];
  const passages = chaptersOf(logOf({}, { ...move(0), events })).flatMap(
    (chapter) => chapter.passages,
  );
  const voice = { money: (sum: number) => `$${sum}`, playerName: String };
  expect(
    passages
      .slice(-1)
      .flatMap((last) => linesOf(last, voice, false))
      .map(({ text }) => text),
  ).toEqual(["W's price: $95 → $100 → $105", "G's price: $70 → $75"]);
});

test("an undo is offered as the game's policy allows", () => {
  const players = [{}, {}, { playedByServer: true }];
  const plan = (policy: UndoPolicy, entries: Entry[], to?: number) => {
    const game = create(GameSchema, {
      status: GameStatus.ACTIVE,
      players,
      settings: { undo: policy },
    });
    return planUndo(game, logOf({}, ...entries), [0], to);
  };
  const { OWN_LAST_MOVE, BY_CONSENT, NEVER } = UndoPolicy;
  expect(plan(OWN_LAST_MOVE, [move(1), move(0), move(2, "bot")])).toMatchObject({
    toSequence: 1n,
    needsConsent: false,
  });
  expect(plan(OWN_LAST_MOVE, [move(0), move(1)])).toBeUndefined();
  expect(plan(BY_CONSENT, [move(0), move(1)])).toMatchObject({
    toSequence: 0n,
    needsConsent: true,
  });
  expect(plan(NEVER, [move(0)])).toBeUndefined();
  expect(plan(BY_CONSENT, [move(0), undo(0n), move(0)], 1)).toBeUndefined();
});

test("only the clock of the seat that must act runs, and never below zero", () => {
  const game = create(GameSchema, {
    status: GameStatus.ACTIVE,
    progress: { waiting: { seat: 1 } },
    table: { deadline: timestampFromMs(90_000), bankMilliseconds: [70_000n, 90_000n] },
  });
  expect([0, 1].map((seat) => timeLeft(game, seat, 30_000))).toEqual([70_000, 60_000]);
  expect(timeLeft(game, 1, 100_000)).toBe(0);
  expect([1, 59_001, 3_660_000, 93_600_000].map(durationText)).toEqual([
    "0:01",
    "1:00",
    "1 h 1 min",
    "1 d 2 h",
  ]);
});
