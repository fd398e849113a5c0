import { useLocation, useSearch } from "wouter";

/** The page's path and query. */
export function useHere(): string {
  const [path] = useLocation();
  const search = useSearch();
  return search ? `${path}?${search}` : path;
}
