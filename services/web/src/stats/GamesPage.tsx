import { Link } from "wouter";
import { api } from "../api";
import { useList } from "../api/useList";
import { Waiting } from "../report/FetchedReport";
import { resultPath } from "../report/links";
import { useQueryString } from "../shell/useQueryString";
import { Button } from "../ui";
import { Filters, TextFilter, TitleFilter } from "./filters";
import { Badges, dayOf, Finishers } from "./Finishers";
import { StatsPage } from "./StatsPage";

export function GamesPage() {
  const { get } = useQueryString();
  const request = { title: get("title"), player: get("player") };
  const { items, error, showMore } = useList({
    key: JSON.stringify(["history", request]),
    fetchPage: (pageToken) => api.statistics.listHistory({ ...request, pageToken }),
    itemsOf: (page) => page.results,
  });
  return (
    <StatsPage title="Games">
      <Filters>
        <TitleFilter />
        <TextFilter name="player" label="Player" type="search" />
      </Filters>
      {(!items || error) && <Waiting error={error} />}
      {items?.length === 0 && <p className="muted">No finished game matches.</p>}
      {items?.[0] && (
        <div className="card">
          <ul className="entries">
            {items.map((result) => (
              <li key={result.sourceKey}>
                <div>
                  <div className="row">
                    <Link href={resultPath(result.sourceKey)}>
                      <b>{result.title}</b>, {dayOf(result)}
                    </Link>
                    <Badges result={result} />
                  </div>
                  <Finishers result={result} />
                </div>
              </li>
            ))}
          </ul>
        </div>
      )}
      {showMore && <Button onClick={showMore}>Show more</Button>}
    </StatsPage>
  );
}
