import { api } from "../api";
import { PagedSheet } from "../report/FetchedReport";
import { useQueryString } from "../shell/useQueryString";
import { Filters, TextFilter } from "./filters";
import { StatsPage } from "./StatsPage";

export function ChangesPage() {
  const player = useQueryString().get("player");
  return (
    <StatsPage title="Changes">
      <Filters>
        <TextFilter name="player" label="Player" type="search" />
      </Filters>
      <PagedSheet
        question={["changes", player]}
        ask={(pageToken) => api.archive.listAmendments({ player, pageToken })}
      />
    </StatsPage>
  );
}
