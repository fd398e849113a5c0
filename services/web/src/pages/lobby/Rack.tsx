import type { ReactNode } from "react";
import type { List } from "../../api/useList";
import { Section } from "../../shell/Section";
import { Button } from "../../ui";

interface RackProps<Item> {
  title: string;
  list: List<Item>;
  /** Without this, an empty rack is left out. */
  whenEmpty?: string;
  children: (item: Item) => ReactNode;
}

/** One of the lobby's lists of tickets. */
export function Rack<Item>({ title, list, whenEmpty, children }: RackProps<Item>) {
  const { items, showMore } = list;
  if (!items || (items.length === 0 && !whenEmpty && !showMore)) return null;
  return (
    <Section title={title} className={`rack-of-${Math.min(items.length, 3)}`}>
      {items.length > 0 && <ul className="rack">{items.map(children)}</ul>}
      {items.length === 0 && !showMore && <p className="muted">{whenEmpty}</p>}
      {showMore && (
        <div className="row">
          <Button small onClick={showMore}>
            Show more
          </Button>
        </div>
      )}
    </Section>
  );
}
