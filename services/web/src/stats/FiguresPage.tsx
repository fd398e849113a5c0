import type { ReactNode } from "react";
import { api } from "../api";
import { BotGames, FiguresTopic } from "../gen/railhead/v1/figures_pb";
import type { Report } from "../gen/railhead/v1/report_pb";
import { FetchedReport } from "../report/FetchedReport";
import { useQueryString } from "../shell/useQueryString";
import { Tabs } from "../ui";
import { Filters, MenuFilter, ResultFilters, TextFilter, useFilter, type Filter } from "./filters";
import { StatsPage } from "./StatsPage";

interface Question {
  filter: Filter;
  player: string;
  bots: BotGames;
}

interface Topic {
  id: string;
  label: string;
  ask: (question: Question) => Promise<{ report?: Report }>;
  /** Filters of its own. */
  filters?: ReactNode;
}

const BOTS = new Map([
  ["too", BotGames.INCLUDE],
  ["only", BotGames.ONLY],
]);

function fromLogs(id: string, label: string, topic: FiguresTopic): Topic {
  const filters = (
    <>
      <TextFilter name="player" label="Player" type="search" />
      <MenuFilter
        name="bots"
        label="Games with bots"
        choices={[
          ["", "Leave out"],
          ["too", "Count"],
          ["only", "Count no others"],
        ]}
      />
    </>
  );
  return { id, label, filters, ask: (question) => api.figures.getFigures({ ...question, topic }) };
}

const TOPICS: [Topic, ...Topic[]] = [
  {
    id: "overview",
    label: "Overview",
    ask: ({ filter }) => api.scoreboard.getOverview({ filter }),
  },
  { id: "records", label: "Records", ask: ({ filter }) => api.scoreboard.getRecords({ filter }) },
  { id: "seats", label: "Seats", ask: ({ filter }) => api.scoreboard.getSeatAdvantage({ filter }) },
  fromLogs("worth", "Net worth", FiguresTopic.WORTH),
  fromLogs("companies", "Companies", FiguresTopic.COMPANIES),
  fromLogs("privates", "Privates", FiguresTopic.PRIVATES),
  fromLogs("trains", "Trains", FiguresTopic.TRAINS),
  fromLogs("routes", "Routes", FiguresTopic.ROUTES),
  fromLogs("time", "Time", FiguresTopic.TIME),
  {
    id: "predictions",
    label: "Predictions",
    ask: ({ filter }) => api.scoreboard.getPredictionReport({ filter }),
  },
];

export function FiguresPage() {
  const { get, set } = useQueryString();
  const topic = TOPICS.find(({ id }) => id === get("topic")) ?? TOPICS[0];
  const question = {
    filter: useFilter(),
    player: get("player"),
    bots: BOTS.get(get("bots")) ?? BotGames.UNSPECIFIED,
  };
  return (
    <StatsPage title="Figures">
      <Tabs label="Topic" tabs={TOPICS} selected={topic.id} onSelect={(id) => set({ topic: id })}>
        <div className="stack">
          <Filters>
            <ResultFilters />
            {topic.filters}
          </Filters>
          <FetchedReport
            key={topic.id}
            question={["figures", topic.id, question]}
            ask={() => topic.ask(question)}
          />
        </div>
      </Tabs>
    </StatsPage>
  );
}
