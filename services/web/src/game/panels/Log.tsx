import { useCallback, useDeferredValue, useEffect, useMemo, useRef, useState } from "react";
import { Choice } from "../../ui";
import { useGame } from "../context";
import { formatMoney } from "../money";
import { chaptersOf, takenBackIn, type Chapter } from "./log/chapters";
import { linesOf } from "./log/lines";
import "./log/log.css";
import { LogPassage, type LogStyle } from "./log/LogPassage";
import "./panels.css";
import { useFollowedEnd } from "./useFollowedEnd";

const OPEN_AT_FIRST = 2;
const MOST_FOUND = 200;

/** It stays the same from move to move, which the context's functions do not. */
function useLogStyle(everything: boolean): LogStyle {
  const { components, game } = useGame();
  const names = game.players.map(({ name }) => name).join("\n");
  return useMemo(
    () => ({
      components,
      everything,
      money: (amount) => formatMoney(components.currency, amount),
      playerName: (seat) => names.split("\n")[seat] ?? "",
    }),
    [components, everything, names],
  );
}

function useShow() {
  const { showPosition } = useGame();
  const latest = useRef(showPosition);
  useEffect(() => {
    latest.current = showPosition;
  });
  return useCallback((sequence: number) => latest.current(sequence), []);
}

/** The latest passages that have these words. */
function search(chapters: readonly Chapter[], words: string, style: LogStyle): Chapter[] {
  let room = MOST_FOUND;
  const found: Chapter[] = [];
  for (const { round, passages } of chapters.toReversed()) {
    if (room === 0) break;
    const matching = passages
      .filter((passage) =>
        linesOf(passage, style, style.everything).some(({ text }) =>
          text.toLowerCase().includes(words),
        ),
      )
      .slice(-room);
    if (matching.length > 0) found.unshift({ round, passages: matching });
    room -= matching.length;
  }
  return found;
}

/** Only the rounds that are open are drawn, which keeps a long game fast. */
export function Log() {
  const { log, at } = useGame();
  const [everything, setEverything] = useState(false);
  const [typed, setTyped] = useState("");
  const words = useDeferredValue(typed.trim().toLowerCase());
  const [toggled, setToggled] = useState<Record<string, boolean>>({});
  const style = useLogStyle(everything);
  const show = useShow();
  const all = useMemo(() => chaptersOf(log), [log]);
  const takenBack = useMemo(() => takenBackIn(log), [log]);
  const chapters = useMemo(() => (words ? search(all, words, style) : all), [all, words, style]);
  const list = useFollowedEnd(at === undefined && chapters);
  useEffect(() => {
    list.ref.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  }, [at, list.ref]);

  return (
    <div className="feed">
      <div className="feed-scroll" role="region" aria-label="Moves" tabIndex={0} {...list}>
        {words && chapters.length === 0 && <p className="chat-note muted">Nothing matches.</p>}
        {chapters.map(({ round, passages }, index) => {
          const key = `${round} ${passages[0]?.entry.sequence}`;
          const holdsShown = passages.some(({ entry }) => Number(entry.sequence) === at);
          const open =
            toggled[key] ?? (words !== "" || holdsShown || index >= all.length - OPEN_AT_FIRST);
          return (
            <section key={key}>
              <h2 className="log-round">
                <button
                  type="button"
                  aria-expanded={open}
                  onClick={() => setToggled({ ...toggled, [key]: !open })}
                >
                  {round}
                </button>
              </h2>
              {open && (
                <ol className="log-passages">
                  {passages.map((passage, place) => (
                    <LogPassage
                      key={place}
                      passage={passage}
                      style={style}
                      takenBack={takenBack.has(passage.entry.sequence)}
                      shown={Number(passage.entry.sequence) === at}
                      onShow={show}
                    />
                  ))}
                </ol>
              )}
            </section>
          );
        })}
      </div>
      <div className="feed-controls">
        <input
          type="search"
          aria-label="Find in the log"
          placeholder="Find in the log"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Choice
          label="Every detail"
          checked={everything}
          onChange={({ target }) => setEverything(target.checked)}
        />
      </div>
    </div>
  );
}
