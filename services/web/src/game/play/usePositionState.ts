import { useState } from "react";
import { useGame } from "../context";

/** State that is forgotten when `key` changes. */
export function useKeyedState<Value>(key: string | number) {
  const [held, hold] = useState<{ key: string | number; value: Value | undefined }>();
  if (held && held.key !== key) hold(undefined);
  return [
    held?.key === key ? held.value : undefined,
    (value: Value | undefined) => hold({ key, value }),
  ] as const;
}

/** State that is forgotten when the page shows another position. */
export function usePositionState<Value>() {
  return useKeyedState<Value>(useGame().sequence);
}
