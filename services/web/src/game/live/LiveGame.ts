import { timestampMs } from "@bufbuild/protobuf/wkt";
import { Code } from "@connectrpc/connect";
import { errorMessage, hasCode, isTransient } from "../../api/errors";
import { newRequestId } from "../../api/requestId";
import type { Action, Offer } from "../../gen/railhead/v1/action_pb";
import type { GetGameResponse, LogEntry, WatchGameResponse } from "../../gen/railhead/v1/game_pb";
import type { ChatMessage } from "../../gen/railhead/v1/table_pb";
import type { Components } from "../../gen/railhead/v1/view_pb";
import { backoff, pause } from "./backoff";
import { isFinal, watch, type GameClient } from "./watch";

/** "paused" while the page is hidden, and "ended" once a finished game's log is complete. */
export type Connection = "connecting" | "live" | "reconnecting" | "paused" | "ended";

export interface LiveData {
  readonly components?: Components;
  readonly present?: GetGameResponse;
  /** Every seat's, and always for the state in `present`. */
  readonly offers: readonly Offer[];
  /** By sequence number. */
  readonly log: readonly LogEntry[];
  readonly chat: readonly ChatMessage[];
  /** What to add to this device's clock to get the server's, in milliseconds. */
  readonly clockOffset: number;
  readonly connection: Connection;
  readonly submitting: boolean;
  /** Why the last move was not made. */
  readonly refusal?: string;
  /** Why the game cannot be shown at all. */
  readonly failure?: unknown;
}

const BATCH_MS = 25;
const REFRESH_GAP_MS = 150;
const SUBMIT_ATTEMPTS = 12;

/** Keeps one game current, and submits moves to it. It is a store for `useSyncExternalStore`. */
export class LiveGame {
  private data: LiveData = {
    offers: [],
    log: [],
    chat: [],
    clockOffset: 0,
    connection: "connecting",
    submitting: false,
  };
  private readonly listeners = new Set<() => void>();
  private readonly log: LogEntry[] = [];
  private readonly chat: ChatMessage[] = [];
  private batch: ReturnType<typeof setTimeout> | undefined;
  private running: AbortController | undefined;
  private refreshing: Promise<void> | undefined;
  private refreshWanted = false;
  private catchingUp = false;

  constructor(
    private readonly client: GameClient,
    private readonly gameId: string,
  ) {}

  readonly get = (): LiveData => this.data;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Opens the stream where it left off, in place of any that is open. */
  start(): void {
    this.running?.abort();
    this.running = new AbortController();
    const { signal } = this.running;
    if (this.data.connection === "paused") this.update({ connection: "connecting" });
    const watcher = {
      held: () => ({ entries: this.log.length, messages: this.chat.length }),
      receive: (news: WatchGameResponse) => this.receive(news),
      isOver: () => Boolean(this.log.at(-1)?.progress?.endReason),
      lost: () => this.update({ connection: "reconnecting" }),
    };
    watch(this.client, this.gameId, watcher, signal).then(
      () => signal.aborted || this.update({ connection: "ended" }),
      (failure: unknown) => this.update({ failure }),
    );
    void this.fetchSoon();
  }

  stop(): void {
    this.running?.abort();
    this.running = undefined;
    this.update({ connection: "paused" });
  }

  /** Fetches what the log does not tell, such as standing orders or a finished game's chat. */
  readonly refresh = (): Promise<void> => {
    if (this.data.connection === "ended") this.start();
    return this.fetchSoon();
  };

  /** Resolves to whether the move was made, once the state after it is here. */
  readonly submit = async (action: Action): Promise<boolean> => {
    const expectedSequence = this.data.present?.game?.sequence;
    if (this.data.submitting || expectedSequence === undefined) return false;
    this.update({ submitting: true, refusal: undefined });
    const request = { gameId: this.gameId, requestId: newRequestId(), expectedSequence, action };
    const refusal = await this.send(request);
    if (refusal) this.update({ refusal, submitting: false });
    await this.fetchSoon();
    if (!refusal) this.update({ submitting: false });
    return !refusal;
  };

  readonly dismissRefusal = (): void => this.update({ refusal: undefined });

  private async send(request: Parameters<GameClient["submitAction"]>[0]) {
    for (let attempt = 1; ; attempt++) {
      try {
        this.append((await this.client.submitAction(request)).entry);
        return undefined;
      } catch (error) {
        if (hasCode(error, Code.Aborted)) return "The game moved on first. Please choose again.";
        if (!isTransient(error)) return errorMessage(error);
        if (attempt === SUBMIT_ATTEMPTS) {
          return `${errorMessage(error)} The log will show whether the move was made.`;
        }
        await pause(backoff(attempt - 1));
      }
    }
  }

  private update(change: Partial<LiveData>): void {
    this.data = { ...this.data, ...change };
    for (const listener of this.listeners) listener();
  }

  private append(entry: LogEntry | undefined): void {
    if (entry && Number(entry.sequence) === this.log.length) this.log.push(entry);
  }

  private receive({ entry, message }: WatchGameResponse): void {
    this.append(entry);
    if (message && Number(message.number) === this.chat.length + 1) this.chat.push(message);
    if (this.data.connection !== "live") this.update({ connection: "live" });
    this.batch ??= setTimeout(() => {
      this.batch = undefined;
      this.update(this.news());
      void this.catchUp();
    }, BATCH_MS);
  }

  private news(): Pick<LiveData, "log" | "chat"> {
    const { log, chat } = this.data;
    return {
      log: log.length === this.log.length ? log : [...this.log],
      chat: chat.length === this.chat.length ? chat : [...this.chat],
    };
  }

  private isBehind(): boolean {
    return this.log.length - 1 > Number(this.data.present?.game?.sequence ?? -1);
  }

  /** Fetches the state that the log has reached, with a rest after each fetch. */
  private async catchUp(): Promise<void> {
    if (this.catchingUp) return;
    this.catchingUp = true;
    while (this.running && !this.data.failure && this.isBehind()) {
      await (this.refreshing ?? this.fetchSoon());
      await pause(REFRESH_GAP_MS);
    }
    this.catchingUp = false;
  }

  /** Resolves after a fetch that began after this call. Calls that come fast share one. */
  private fetchSoon(): Promise<void> {
    this.refreshWanted = true;
    this.refreshing ??= this.fetchWhileWanted().finally(() => {
      this.refreshing = undefined;
    });
    return this.refreshing;
  }

  private async fetchWhileWanted(): Promise<void> {
    let failures = 0;
    while (this.running && !this.data.failure) {
      this.refreshWanted = false;
      let wait = REFRESH_GAP_MS;
      try {
        const agreed = await this.fetch();
        if (agreed && !this.refreshWanted) return;
        if (this.refreshWanted) wait = 0;
        failures = 0;
      } catch (error) {
        if (isFinal(error)) this.update({ failure: error });
        wait = backoff(failures++);
      }
      if (this.running && wait > 0) await pause(wait, this.running.signal);
    }
  }

  /** Resolves to whether the state and the offers were for the same entry. */
  private async fetch(): Promise<boolean> {
    const { gameId } = this;
    const [present, listed] = await Promise.all([
      this.client.getGame({ gameId, includeComponents: !this.data.components }),
      this.client.listOffers({ gameId }),
    ]);
    const agreed = listed.sequence === present.game?.sequence;
    // A refresh at the same entry keeps the offers, and with them any move in the making.
    const moved = present.game?.sequence !== this.data.present?.game?.sequence;
    const kept = !moved && this.data.offers.length > 0;
    this.update({
      ...this.news(),
      components: this.data.components ?? present.components,
      present,
      offers: kept ? this.data.offers : agreed ? listed.offers : [],
      clockOffset: present.serverTime ? timestampMs(present.serverTime) - Date.now() : 0,
    });
    return agreed;
  }
}
