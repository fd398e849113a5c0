import { useEffect } from "react";

const parts = { page: "", turns: 0 };

function update(change: Partial<typeof parts>) {
  const { page, turns } = Object.assign(parts, change);
  document.title = `${turns > 0 ? `(${turns}) ` : ""}${page ? `${page} · ` : ""}Railhead`;
}

export function usePageTitle(page: string): void {
  useEffect(() => {
    update({ page });
    return () => update({ page: "" });
  }, [page]);
}

export function useTurnsInTitle(turns: number): void {
  useEffect(() => update({ turns }), [turns]);
}
