import { useId, type ReactNode } from "react";
import type { Offer } from "../../gen/railhead/v1/action_pb";

/** What each part of the decision panel is given: the offers of its kinds, and at least one. */
export interface OffersProps {
  offers: readonly Offer[];
}

export function Section({ title, children }: { title: string; children: ReactNode }) {
  const id = useId();
  return (
    <div role="group" aria-labelledby={id} className="decision-section">
      <h3 id={id}>{title}</h3>
      {children}
    </div>
  );
}
