import type { ReactNode } from "react";
import "./cards.css";

/** A row of labelled figures. */
export function Facts({ children, inline }: { children: ReactNode; inline?: boolean }) {
  return <dl className={inline ? "facts facts-inline" : "facts"}>{children}</dl>;
}

export function Fact({ label, children }: { label: string; children: ReactNode }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}
