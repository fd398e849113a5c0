import { useCallback, useState } from "react";
import "./chart.css";

const DASHES = ["none", "9 5", "2 4", "12 4 2 4", "5 3", "16 6"];

export const seriesClass = (series: number) => `series-${series % DASHES.length}`;

/** Each series has a dash as well as a colour of its own. */
export function seriesLine(series: number) {
  return {
    className: `chart-line ${seriesClass(series)}`,
    strokeDasharray: DASHES[series % DASHES.length],
  };
}

export function SeriesKey({ series }: { series: number }) {
  return (
    <svg width={30} height={8} aria-hidden>
      <path d="M0,4H30" {...seriesLine(series)} />
    </svg>
  );
}

/** The width of the element that is given `measure` as its ref. */
export function useWidth() {
  const [width, setWidth] = useState(300);
  const measure = useCallback((element: HTMLElement | null) => {
    if (!element) return;
    const observer = new ResizeObserver(() => setWidth(element.clientWidth));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return { width, measure };
}
