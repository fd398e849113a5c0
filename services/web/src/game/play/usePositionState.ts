import { useState } from "react";
import { useGame } from "../context";

/** State that is forgotten when the page shows another position. */
export function usePositionState<Value>() {
  const { sequence } = useGame();
  const [held, hold] = useState<{ sequence: number; value: Value | undefined }>();
  if (held && held.sequence !== sequence) hold(undefined);
  return [
    held?.sequence === sequence ? held.value : undefined,
    (value: Value | undefined) => hold({ sequence, value }),
  ] as const;
}
