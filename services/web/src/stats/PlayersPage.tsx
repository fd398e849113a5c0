import { api } from "../api";
import { PagedSheet } from "../report/FetchedReport";
import { useQueryString } from "../shell/useQueryString";
import { Filters, TextFilter } from "./filters";
import { StatsPage } from "./StatsPage";

export function PlayersPage() {
  const query = useQueryString().get("query");
  return (
    <StatsPage title="Players">
      <Filters>
        <TextFilter name="query" label="Find a name" type="search" />
      </Filters>
      <PagedSheet
        question={["players", query]}
        ask={(pageToken) => api.scoreboard.searchPlayers({ query, pageToken })}
      />
    </StatsPage>
  );
}
