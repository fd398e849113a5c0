import { api } from "../api";
import { PagedSheet } from "../report/FetchedReport";
import { useQueryString } from "../shell/useQueryString";
import { Filters, MenuFilter, named, TitleFilter } from "./filters";
import { StatsPage } from "./StatsPage";

export function LeaderboardPage() {
  const { get } = useQueryString();
  const request = { title: get("title"), minGames: Number(get("games")) | 0 };
  return (
    <StatsPage title="Leaderboard">
      <Filters>
        <TitleFilter />
        <MenuFilter
          name="games"
          label="Rated games, at least"
          choices={[["", "1"], ...named([3, 5, 10, 25, 50])]}
        />
      </Filters>
      <PagedSheet
        question={["leaderboard", request]}
        ask={(pageToken) => api.scoreboard.getLeaderboard({ ...request, pageToken })}
      />
    </StatsPage>
  );
}
