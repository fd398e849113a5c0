import { useEffect } from "react";

const parts = { page: "", turns: 0, alert: "" };

function update(change: Partial<typeof parts>) {
  const { page, turns, alert } = Object.assign(parts, change);
  const title = [alert, page, "Railhead"].filter(Boolean).join(" · ");
  document.title = turns > 0 ? `(${turns}) ${title}` : title;
}

export function usePageTitle(page: string): void {
  useEffect(() => {
    update({ page });
    return () => update({ page: "" });
  }, [page]);
}

export function useAlertInTitle(alert: string): void {
  useEffect(() => {
    update({ alert });
    return () => update({ alert: "" });
  }, [alert]);
}

export function useTurnsInTitle(turns: number): void {
  useEffect(() => update({ turns }), [turns]);
}
