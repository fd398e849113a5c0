import type { ReactNode } from "react";
import "./cards.css";

/** A titled table that scrolls sideways where it is too wide. */
export function Sheet({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className="sheet">
      <h2>{title}</h2>
      <div className="sheet-scroll" role="region" aria-label={title} tabIndex={0}>
        <table className="ledger">{children}</table>
      </div>
    </div>
  );
}
