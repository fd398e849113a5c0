import { useInfiniteQuery } from "@tanstack/react-query";
import { sessionToken } from "./token";

export interface List<Item> {
  /** Not set until the first page has come. */
  items: Item[] | undefined;
  error: Error | null;
  /** Set while there are further pages. */
  showMore: (() => void) | undefined;
}

interface ListSource<Page, Item> {
  key: string;
  fetchPage: (pageToken: string) => Promise<Page>;
  itemsOf: (page: Page) => Item[];
  enabled?: boolean;
  pollMs?: number;
  pollWhileHidden?: boolean;
}

/** A paged list of the server's, kept fresh by polling. */
export function useList<Page extends { nextPageToken: string }, Item>(
  source: ListSource<Page, Item>,
): List<Item> {
  const { data, error, hasNextPage, fetchNextPage } = useInfiniteQuery({
    queryKey: [source.key, sessionToken.get()],
    queryFn: ({ pageParam }) => source.fetchPage(pageParam),
    initialPageParam: "",
    getNextPageParam: (page) => page.nextPageToken || undefined,
    enabled: source.enabled,
    refetchInterval: source.pollMs,
    refetchIntervalInBackground: source.pollWhileHidden,
  });
  return {
    items: data?.pages.flatMap(source.itemsOf),
    error,
    showMore: hasNextPage ? () => void fetchNextPage() : undefined,
  };
}
