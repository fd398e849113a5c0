import { useQuery } from "@tanstack/react-query";
import { api } from "./clients";

export function useTitles() {
  return useQuery({
    queryKey: ["titles"],
    queryFn: () => api.games.listTitles({}),
    staleTime: Infinity,
  });
}
