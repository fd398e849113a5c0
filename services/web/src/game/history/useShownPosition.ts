import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useCallback, useEffect, useState } from "react";
import { useSearchParams } from "wouter";
import { api } from "../../api";

const SETTLE_MS = 60;

export function positionQuery(gameId: string, sequence: number) {
  return {
    queryKey: ["position", gameId, sequence],
    queryFn: async () => ({
      sequence,
      state: (await api.study.getPosition({ gameId, sequence: BigInt(sequence) })).state,
    }),
    staleTime: Infinity,
    gcTime: 60_000,
    structuralSharing: false,
  };
}

function parse(at: string | null): number | undefined {
  return at !== null && /^\d{1,9}$/.test(at) ? Number(at) : undefined;
}

/** The past position that `?at=N` names. Without one, the page follows the game. */
export function useShownPosition(gameId: string, latest: number) {
  const [search, setSearch] = useSearchParams();
  const linked = parse(search.get("at"));

  // A dragged slider moves faster than a browser lets the address change, or a server should answer.
  const [moving, setMoving] = useState<{ to: number | undefined }>();
  useEffect(() => {
    if (!moving) return;
    const timer = setTimeout(() => {
      const next = new URLSearchParams(location.search);
      if (moving.to === undefined) next.delete("at");
      else next.set("at", String(moving.to));
      setSearch(next, { replace: true });
      setMoving(undefined);
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [moving, setSearch]);

  const past = (sequence: number | undefined) =>
    sequence !== undefined && sequence < latest ? sequence : undefined;
  const at = past(moving ? moving.to : linked);
  const { data, error } = useQuery({
    ...positionQuery(gameId, linked ?? 0),
    enabled: past(linked) !== undefined,
    placeholderData: keepPreviousData,
  });
  const show = useCallback(
    (to: number | undefined) =>
      setMoving({ to: to === undefined || to >= latest ? undefined : Math.max(to, 0) }),
    [latest],
  );
  const shown = at !== undefined && past(linked) !== undefined;
  return { at, show, position: shown ? data : undefined, error: shown ? error : null };
}
