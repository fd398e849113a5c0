import { Fragment } from "react";
import { useTitles } from "../../api/useTitles";
import { RulesSource } from "../../gen/railhead/v1/game_pb";
import type { Table } from "../../gen/railhead/v1/lobby_pb";
import {
  Expiry,
  RouteHelp,
  UndoPolicy,
  Visibility,
  type ClockSettings,
} from "../../gen/railhead/v1/table_pb";
import { Rosette } from "../../ui";
import { clockText, EXPIRIES, hourText, readable, ROUTE_HELPS, UNDO_POLICIES } from "../wording";

function quietHoursText(clock: ClockSettings | undefined): string {
  if (clock?.kind.case !== "asynchronous") return "";
  const { quietFromHour, quietUntilHour, timeZone } = clock.kind.value;
  if (quietFromHour === quietUntilHour) return "";
  return `${hourText(quietFromHour)} to ${hourText(quietUntilHour)}, ${timeZone || "UTC"}`;
}

/** What a player agrees to by sitting down. */
export function Terms({ table }: { table: Table }) {
  const { settings } = table;
  const clock = settings?.clock;
  const options = useTitles().data?.titles.find(({ name }) => name === table.title)?.options;
  const terms = {
    Title: table.title,
    Rules: table.rules === RulesSource.SITE ? "As on 18xx.games" : "The rulebook",
    Table: settings?.visibility === Visibility.PRIVATE ? "Private" : "Open to all",
    Rated: settings?.rated ? "Yes" : "No",
    "Seat order": table.keepSeatOrder ? "As listed" : "Drawn by lot",
    Clock: clockText(clock) || "None",
    "Quiet hours": quietHoursText(clock),
    "Out of time": clockText(clock) && EXPIRIES.get(clock?.onExpiry || Expiry.FLAG),
    Undo: UNDO_POLICIES.get(settings?.undo || UndoPolicy.OWN_LAST_MOVE),
    "Route help": ROUTE_HELPS.get(
      settings?.requireBestRun ? RouteHelp.ENFORCE : settings?.routeHelp || RouteHelp.SUGGEST,
    ),
  };
  return (
    <section className="certificate stack terms" aria-label="Terms">
      <Rosette text={table.title} />
      <dl>
        {Object.entries(terms).map(
          ([term, text]) =>
            text && (
              <Fragment key={term}>
                <dt>{term}</dt>
                <dd>{text}</dd>
              </Fragment>
            ),
        )}
        {table.options.length > 0 && <dt>Optional rules</dt>}
        {table.options.map((name) => (
          <dd key={name}>
            {options?.find((option) => option.name === name)?.description ?? readable(name)}
          </dd>
        ))}
      </dl>
    </section>
  );
}
