import { useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import { api } from "../api";
import { LeagueReportKind } from "../gen/railhead/v1/league_pb";
import { FetchedReport } from "../report/FetchedReport";
import { Page } from "../shell/Page";
import { Pending } from "../shell/Pending";
import { useQueryString } from "../shell/useQueryString";
import { Tabs } from "../ui";
import { Fixtures } from "./Fixtures";
import { NewSeason } from "./NewSeason";
import { Organise } from "./Organise";
import { RulesText } from "./RulesText";

const POLL_MS = 10_000;

export function LeaguePage({ id }: { id: string }) {
  const { get, set } = useQueryString();
  const wanted = Number(get("season")) | 0;
  const { data, error } = useQuery({
    queryKey: ["league", id, wanted],
    queryFn: () => api.leagues.getLeague({ league: id, season: wanted }),
    refetchInterval: POLL_MS,
  });
  if (!data?.league) return <Pending error={error} />;
  const { league, season, mayOrganise, organisers } = data;
  if (!season) {
    return (
      <Page title={league.name} size="wide" actions={mayOrganise && <NewSeason league={league} />}>
        <p className="muted">The first season has not begun.</p>
      </Page>
    );
  }

  const report = (kind: LeagueReportKind) => (
    <FetchedReport
      key={kind}
      question={["league", id, season.number, kind]}
      ask={() => api.leagues.getLeagueReport({ league: id, season: season.number, kind })}
      pollMs={POLL_MS}
      firstRows={50}
    />
  );
  const panels = {
    Standings: report(LeagueReportKind.STANDINGS),
    Fixtures: <Fixtures league={id} season={season} editable={mayOrganise && !season.closed} />,
    Scores: report(LeagueReportKind.FIXTURES),
    Rules: <RulesText season={season} />,
    Changes: report(LeagueReportKind.TRAIL),
    Organise: mayOrganise && <Organise league={league} season={season} organisers={organisers} />,
  };
  const tabs = Object.entries(panels).flatMap(([label, panel]) =>
    panel ? [{ id: label.toLowerCase(), label, panel }] : [],
  );
  const shown = tabs.find((tab) => tab.id === get("tab")) ?? tabs[0];
  const actions = (
    <>
      <select
        aria-label="Season"
        value={season.number}
        onChange={({ target }) => set({ season: target.value })}
      >
        {league.seasons.map(({ number, name, closed }) => (
          <option key={number} value={number}>
            {closed ? `${name} (over)` : name}
          </option>
        ))}
      </select>
      <Link className="button" href={`/stats/figures?league=${id}&season=${season.number}`}>
        Figures
      </Link>
    </>
  );
  return (
    <Page title={league.name} size="wide" actions={actions}>
      <Tabs label="League" tabs={tabs} selected={shown?.id ?? ""} onSelect={(tab) => set({ tab })}>
        {shown?.panel}
      </Tabs>
    </Page>
  );
}
