import { create, type MessageInitShape } from "@bufbuild/protobuf";
import { expect, test } from "vitest";
import { standingEntries } from "../../../services/web/src/game/live/standingEntries";
import { lastBuilt, lastRun } from "../../../services/web/src/game/map/lastMove";
import { worthByRound } from "../../../services/web/src/game/review/worthByRound";
import { LogEntrySchema } from "../../../services/web/src/gen/railhead/v1/game_pb";

type Entry = Omit<MessageInitShape<typeof LogEntrySchema>, "$typeName">;

const logOf = (...entries: Entry[]) =>
  entries.map((entry, index) => create(LogEntrySchema, { ...entry, sequence: BigInt(index) }));
const undo = (toSequence: bigint): Entry => ({
  tableEvent: { what: { case: "rewound", value: { toSequence } } },
});
const lay = (hex: string): Entry => ({ events: [{ what: { case: "tileLaid", value: { hex } } }] });
const nextTurn: Entry = { events: [{ what: { case: "turnBegan", value: {} } }] };

test("entries that were taken back do not stand, unless the undo is taken back too", () => {
  const log = logOf({}, {}, {}, undo(1n), {}, undo(2n));
  const standing = (at: number) => standingEntries(log, at).map(({ sequence }) => Number(sequence));
  expect(standing(2)).toEqual([0, 1, 2]);
  expect(standing(4)).toEqual([0, 1, 3, 4]);
  expect(standing(5)).toEqual([0, 1, 2, 5]);
});

test("the last move is all that was built in the last turn that built anything", () => {
  const log = logOf({}, lay("A1"), nextTurn, lay("B2"), lay("C3"), nextTurn, nextTurn);
  expect([...lastBuilt(log)].sort()).toEqual(["B2", "C3"]);
});

test("a run is shown until the next turn has a move", () => {
  const run: Entry = {
    action: { move: { case: "runTrains", value: { routes: [{ train: "2" }] } } },
    events: [{ what: { case: "routeRan", value: { company: "N", revenue: 50 } } }],
  };
  expect(lastRun(logOf({}, run, nextTurn))).toMatchObject({
    company: "N",
    routes: [{ revenue: 50 }],
  });
  expect(lastRun(logOf({}, run, nextTurn, {}))).toBeUndefined();
});

test("net worth has a point for each round, and ends with the final scores", () => {
  const ended = (name: string, netWorth: number[]): Entry => ({
    events: [{ what: { case: "roundEnded", value: { round: { name }, netWorth } } }],
  });
  const log = logOf({ progress: { scores: [500, 500] } }, ended("SR 1", [480, 520]), {
    ...ended("OR 1.1", [600, 550]),
    progress: { round: { name: "OR 1.1" }, scores: [590, 550], endReason: "bank" },
  });
  expect(worthByRound(log).map(({ round, scores }) => [round, ...scores])).toEqual([
    ["Start", 500, 500],
    ["SR 1", 480, 520],
    ["End", 590, 550],
  ]);
});
