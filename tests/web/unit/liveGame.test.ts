import { create } from "@bufbuild/protobuf";
import { Code, ConnectError, createClient, createRouterTransport } from "@connectrpc/connect";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { LiveGame } from "../../../services/web/src/game/live/LiveGame";
import { ActionSchema } from "../../../services/web/src/gen/railhead/v1/action_pb";
import { ErrorDetailSchema } from "../../../services/web/src/gen/railhead/v1/error_pb";
import { GameService } from "../../../services/web/src/gen/railhead/v1/game_pb";
import type { SubmitActionRequest } from "../../../services/web/src/gen/railhead/v1/game_pb";

/** A game service whose failures a test can choose. */
class ScriptedServer {
  sequence = 0n;
  messages = 0n;
  finished = false;
  outage: ConnectError | undefined;
  /** For the next submissions. */
  readonly refusals: ConnectError[] = [];
  readonly submitted: SubmitActionRequest[] = [];
  readonly watchedFrom: bigint[] = [];
  fetches = 0;
  openStreams = 0;

  readonly client = createClient(
    GameService,
    createRouterTransport(({ service }) =>
      service(GameService, {
        getGame: () => {
          this.check();
          this.fetches++;
          return { game: { sequence: this.sequence }, state: {}, components: {} };
        },
        listOffers: () => ({ sequence: this.sequence, offers: [{ cost: Number(this.sequence) }] }),
        submitAction: (request) => {
          this.submitted.push(request);
          const refusal = this.refusals.shift();
          if (refusal) throw refusal;
          return { entry: { sequence: ++this.sequence } };
        },
        watchGame: ({ fromSequence, fromMessage = 1n }, { signal }) =>
          this.stream(fromSequence, fromMessage, signal),
      }),
    ),
  );

  private check() {
    if (this.outage) throw this.outage;
  }

  private async *stream(sequence: bigint, number: bigint, signal: AbortSignal) {
    this.check();
    this.watchedFrom.push(sequence);
    this.openStreams++;
    signal.addEventListener("abort", () => this.openStreams--);
    while (!signal.aborted) {
      this.check();
      const progress = { endReason: this.finished && sequence === this.sequence ? "bank" : "" };
      if (sequence <= this.sequence) yield { entry: { sequence: sequence++, progress } };
      else if (number <= this.messages) yield { message: { number: number++ } };
      else if (this.finished) return;
      else await new Promise((resolve) => setTimeout(resolve, 20));
    }
  }
}

const unavailable = new ConnectError("down", Code.Unavailable);
const pass = create(ActionSchema, { move: { case: "pass", value: {} } });
const settle = (milliseconds = 10_000) => vi.advanceTimersByTimeAsync(milliseconds);

let server: ScriptedServer;
let live: LiveGame;

const sequences = () => live.get().log.map(({ sequence }) => Number(sequence));

async function submit() {
  const made = live.submit(pass);
  await settle();
  return made;
}

beforeEach(async () => {
  vi.useFakeTimers();
  server = new ScriptedServer();
  server.sequence = 2n;
  server.messages = 1n;
  live = new LiveGame(server.client, "game");
  live.start();
  await settle(500);
});

afterEach(() => {
  live.stop();
  vi.useRealTimers();
});

test("after an outage it has every entry and message once, and the present state", async () => {
  server.outage = unavailable;
  await settle();
  expect(live.get().connection).toBe("reconnecting");

  Object.assign(server, { outage: undefined, sequence: 4n, messages: 2n });
  await settle();
  expect(live.get()).toMatchObject({
    connection: "live",
    present: { game: { sequence: 4n } },
    offers: [{ cost: 4 }],
    chat: [{ number: 1n }, { number: 2n }],
  });
  expect(sequences()).toEqual([0, 1, 2, 3, 4]);
  expect(server.watchedFrom).toEqual([0n, 2n]);
});

test("a stream that has gone silent is replaced", async () => {
  await settle(62_000);
  expect([server.openStreams, server.watchedFrom]).toEqual([1, [0n, 2n]]);
});

test("a hidden page holds no stream, and catches up when it is shown", async () => {
  expect(server.openStreams).toBe(1);
  live.stop();
  server.sequence = 3n;
  await settle();
  expect([server.openStreams, live.get().connection]).toEqual([0, "paused"]);
  expect(sequences()).toEqual([0, 1, 2]);

  live.start();
  await settle();
  expect([server.openStreams, live.get().connection]).toEqual([1, "live"]);
  expect(sequences()).toEqual([0, 1, 2, 3]);
});

test("entries that come fast share their refreshes", async () => {
  server.fetches = 0;
  for (let move = 0; move < 200; move++) {
    server.sequence++;
    await settle(5);
  }
  await settle();
  expect(live.get().present?.game?.sequence).toBe(202n);
  expect(server.fetches).toBeLessThan(12);
});

test("a finished game is not watched again", async () => {
  Object.assign(server, { finished: true, sequence: 3n });
  await settle();
  expect(live.get().connection).toBe("ended");
  expect(server.watchedFrom).toHaveLength(1);
});

test("a game that is gone is given up", async () => {
  server.outage = new ConnectError("no such game", Code.NotFound);
  await settle();
  expect(live.get().failure).toMatchObject({ code: Code.NotFound });
});

test("a move is sent again with the same id until the server answers", async () => {
  server.refusals.push(unavailable, unavailable);
  expect(await submit()).toBe(true);
  expect(server.submitted.map(({ expectedSequence }) => expectedSequence)).toEqual([2n, 2n, 2n]);
  expect(new Set(server.submitted.map(({ requestId }) => requestId)).size).toBe(1);
  expect(live.get()).toMatchObject({ submitting: false, offers: [{ cost: 3 }] });
});

test("a second click while a move is on its way sends nothing", async () => {
  const first = live.submit(pass);
  expect([await submit(), await first]).toEqual([false, true]);
  expect(server.submitted).toHaveLength(1);
});

test("a move that came too late is dropped, and the state is fetched", async () => {
  server.refusals.push(new ConnectError("stale", Code.Aborted));
  server.fetches = 0;
  expect(await submit()).toBe(false);
  expect([server.submitted.length, server.fetches]).toEqual([1, 1]);
  expect(live.get().refusal).toContain("moved on");
});

test("a refusal names its rule, until the next move", async () => {
  const value = { message: "the pool is full", brokenRule: { section: "3.2" } };
  const details = [{ desc: ErrorDetailSchema, value }];
  server.refusals.push(new ConnectError("", Code.FailedPrecondition, {}, details));
  await submit();
  expect(live.get().refusal).toBe("The pool is full (rule 3.2).");
  await submit();
  expect(live.get().refusal).toBeUndefined();
});
