import { useQuery } from "@tanstack/react-query";
import { Link } from "wouter";
import { api, useSession } from "../api";
import { FetchedReport, Waiting } from "../report/FetchedReport";
import { ReportView } from "../report/ReportView";
import { ReasonField } from "../results/ScoreFields";
import { FormButton } from "../shell/FormButton";
import { useQueryString } from "../shell/useQueryString";
import { Field, SelectField } from "../ui";
import { Filters, ResultFilters, TextFilter, useFilter } from "./filters";
import { StatsPage } from "./StatsPage";

function AliasButtons({ player, aliases }: { player: string; aliases: string[] }) {
  return (
    <>
      <FormButton
        label="Merge"
        title={`Merge ${player} into another player`}
        submit="Merge"
        action={(field) =>
          api.archive.mergePlayers({ alias: player, into: field("into"), reason: field("reason") })
        }
      >
        <Field
          label="Name to keep"
          name="into"
          required
          hint="A name that has no game renames this player."
        />
        <ReasonField />
      </FormButton>
      {aliases.length > 0 && (
        <FormButton
          label="Split off a name"
          submit="Split off"
          action={(field) =>
            api.archive.unmergePlayer({ alias: field("alias"), reason: field("reason") })
          }
        >
          <SelectField label="Somebody else after all" name="alias">
            {aliases.map((alias) => (
              <option key={alias}>{alias}</option>
            ))}
          </SelectField>
          <ReasonField />
        </FormButton>
      )}
    </>
  );
}

export function PlayerPage() {
  const { get } = useQueryString();
  const { account } = useSession();
  const [player, opponent, filter] = [get("name"), get("opponent"), useFilter()];
  const { data, error } = useQuery({
    queryKey: ["player", player, filter],
    queryFn: () => api.scoreboard.getPlayerReport({ player, filter }),
  });
  const actions = data && (
    <>
      <Link
        className="button"
        href={`/stats/games?${new URLSearchParams({ player: data.player })}`}
      >
        All games
      </Link>
      {account?.admin && <AliasButtons player={data.player} aliases={data.aliases} />}
    </>
  );
  return (
    <StatsPage title={data?.player ?? (player || "Player")} actions={actions}>
      {data?.aliases[0] && <p className="muted">Also known as {data.aliases.join(", ")}.</p>}
      <Filters key={player}>
        <TextFilter name="opponent" label="Head to head with" type="search" />
        <ResultFilters />
      </Filters>
      {opponent && (
        <FetchedReport
          question={["head to head", player, opponent, filter]}
          ask={() => api.scoreboard.getHeadToHead({ player, opponent, filter })}
        />
      )}
      {!opponent &&
        (data ? <ReportView report={data.report} firstRows={10} /> : <Waiting error={error} />)}
    </StatsPage>
  );
}
