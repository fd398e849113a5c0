import { useEffect, useMemo, useSyncExternalStore } from "react";
import { storedValue, type StoredValue } from "../../ui/storedValue";
import { useGame } from "../context";

const marks = new Map<string, StoredValue>();

/** How many messages of this game have been seen in this browser. */
function useMark(): StoredValue {
  const { id } = useGame().game;
  return useMemo(() => {
    const mark = marks.get(id) ?? storedValue(`railhead.chat.${id}`);
    marks.set(id, mark);
    return mark;
  }, [id]);
}

export function useUnreadChat(): number {
  const { chat } = useGame();
  const mark = useMark();
  return Math.max(chat.length - Number(useSyncExternalStore(mark.subscribe, mark.get)), 0);
}

export function useChatRead(): void {
  const { length } = useGame().chat;
  const mark = useMark();
  useEffect(() => {
    if (length > Number(mark.get())) mark.set(String(length));
  }, [length, mark]);
}
