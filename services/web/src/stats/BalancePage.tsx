import { useQuery } from "@tanstack/react-query";
import { api } from "../api";
import { useTitles } from "../api/useTitles";
import { FetchedReport } from "../report/FetchedReport";
import { useQueryString } from "../shell/useQueryString";
import { Filters, FlagFilter, MenuFilter, named, PlayerCountFilter } from "./filters";
import { StatsPage } from "./StatsPage";

export function BalancePage() {
  const { get } = useQueryString();
  const { data } = useQuery({
    queryKey: ["experiments"],
    queryFn: () => api.balance.listExperiments({}),
  });
  const hosted = useTitles().data?.titles.map(({ name }) => name) ?? [];
  const request = {
    experiment: get("experiment"),
    title: get("title"),
    arm: get("arm"),
    compareWithPeople: get("people") !== "",
    players: Number(get("players")) | 0,
  };
  const experiments = data?.experiments ?? [];
  const names = experiments.map(({ design }) => design?.name ?? "");
  const chosen = experiments.find(({ design }) => design?.name === request.experiment);
  const conditions = chosen?.design?.conditions ?? [];
  const titles = chosen ? [...new Set(conditions.map(({ title }) => title))] : hosted;
  const arms = [...new Set(conditions.map(({ arm }) => arm))].filter((arm) => arm !== "baseline");
  return (
    <StatsPage title="Balance">
      <Filters>
        <MenuFilter
          name="experiment"
          label="Games"
          choices={[
            ["", "People's games"],
            ...names.map((name) => [name, `Bots: ${name}`] as const),
          ]}
          resets={["title", "arm", "people", "players"]}
        />
        <MenuFilter name="title" label="Title" choices={[["", "All titles"], ...named(titles)]} />
        {!request.experiment && <PlayerCountFilter />}
        {arms[0] && (
          <MenuFilter name="arm" label="Arm" choices={[["", "baseline"], ...named(arms)]} />
        )}
        {chosen && <FlagFilter name="people" label="Set people's games beside them" />}
      </Filters>
      {chosen && chosen.gamesStored < chosen.gamesPlanned && (
        <p className="notice">
          Only {chosen.gamesStored} of this experiment's {chosen.gamesPlanned} games have been
          played.
        </p>
      )}
      <FetchedReport
        question={["balance", request]}
        ask={() => api.balance.getBalanceReport(request)}
      />
    </StatsPage>
  );
}
