import { useSearchParams } from "wouter";

/** A page's choices, kept in its address so that a link shows the same. Empty means not set. */
export function useQueryString() {
  const [params, setParams] = useSearchParams();
  return {
    get: (name: string) => params.get(name) ?? "",
    set: (changes: Record<string, string>) => {
      const entries = Object.entries({ ...Object.fromEntries(params), ...changes });
      setParams(
        entries.filter(([, value]) => value !== ""),
        { replace: true },
      );
    },
  };
}
