import { useEffect, useLayoutEffect, useRef, type UIEvent } from "react";

const NEAR_PX = 40;

/** Keeps a list at its end as it grows or its box shrinks, unless the reader has scrolled up. */
export function useFollowedEnd(content: unknown) {
  const ref = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const lastTop = useRef(0);
  useLayoutEffect(() => {
    if (following.current) ref.current?.scrollTo({ top: ref.current.scrollHeight });
  }, [content]);
  useEffect(() => {
    const list = ref.current;
    if (!list) return;
    const observer = new ResizeObserver(() => {
      if (following.current) list.scrollTo({ top: list.scrollHeight });
    });
    observer.observe(list);
    return () => observer.disconnect();
  }, []);
  const onScroll = ({ currentTarget: list }: UIEvent) => {
    if (list.scrollHeight - list.scrollTop - list.clientHeight < NEAR_PX) following.current = true;
    else if (list.scrollTop < lastTop.current) following.current = false;
    lastTop.current = list.scrollTop;
  };
  return { ref, onScroll };
}
