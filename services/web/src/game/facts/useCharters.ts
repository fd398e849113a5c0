import { useMemo } from "react";
import { useGame } from "../context";
import { chartersOf, type Charter } from "./companies";

export function useCharters(): Charter[] {
  const { components, state } = useGame();
  return useMemo(() => chartersOf(components, state), [components, state]);
}

export function useCharter(company: string): Charter | undefined {
  return useCharters().find(({ name }) => name === company);
}
