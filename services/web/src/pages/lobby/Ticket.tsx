import type { ReactNode } from "react";
import { Link } from "wouter";
import { Visibility, type TableSettings } from "../../gen/railhead/v1/table_pb";
import { Rosette } from "../../ui";
import { clockText } from "../wording";

interface TicketProps {
  href: string;
  title: string;
  /** For want of a name in the settings. */
  fallbackName: string;
  settings: TableSettings | undefined;
  status: string;
  /** Why it needs the reader. */
  call?: string;
  tags?: string[];
  children: ReactNode;
}

/** A game or a table in the lobby, drawn as a railway ticket. All of it is one link. */
export function Ticket(props: TicketProps) {
  const { href, title, fallbackName, settings, status, call, tags = [], children } = props;
  const privacy = settings?.visibility === Visibility.PRIVATE ? "Private" : "";
  return (
    <li className={call ? "ticket ticket-calling" : "ticket"}>
      <div className="ticket-stub">
        <Rosette text={title} />
      </div>
      <div className="ticket-body">
        <h3>
          <Link href={href}>{settings?.name || fallbackName}</Link>
          {settings?.name && <span className="visually-hidden">, {title}</span>}
        </h3>
        <p className="small muted">{status}</p>
        <ul className="ticket-players">{children}</ul>
        <p className="row">
          {call && <span className="badge badge-attention">{call}</span>}
          {[privacy, ...tags, clockText(settings?.clock)].filter(Boolean).map((tag) => (
            <span key={tag} className="badge">
              {tag}
            </span>
          ))}
        </p>
      </div>
    </li>
  );
}
