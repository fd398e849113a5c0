import { useQuery } from "@tanstack/react-query";
import { Link, useLocation } from "wouter";
import { api, useSession } from "../api";
import { count } from "../pages/wording";
import { Waiting } from "../report/FetchedReport";
import { FormButton } from "../shell/FormButton";
import { Page } from "../shell/Page";
import { Field, LinesField } from "../ui";
import { LeaguePage } from "./LeaguePage";
import "./leagues.css";
import { linesOf } from "./lines";

function NewLeague() {
  const [, navigate] = useLocation();
  return (
    <FormButton
      label="New league"
      submit="Create league"
      variant="primary"
      action={async (field) => {
        const request = {
          league: field("id"),
          name: field("name"),
          organisers: linesOf(field("organisers")),
        };
        navigate(`/leagues/${(await api.leagues.createLeague(request)).league?.id}`);
      }}
    >
      <Field label="Name" name="name" required maxLength={80} />
      <Field
        label="Short name"
        name="id"
        required
        maxLength={40}
        hint="For its link: small letters, digits and hyphens."
      />
      <LinesField
        label="Organisers"
        name="organisers"
        hint="The names of their accounts, one a line."
      />
    </FormButton>
  );
}

function LeagueList() {
  const { account } = useSession();
  const { data, error } = useQuery({
    queryKey: ["leagues"],
    queryFn: () => api.leagues.listLeagues({}),
  });
  return (
    <Page title="Leagues" actions={account?.admin && <NewLeague />}>
      {!data && <Waiting error={error} />}
      {data?.leagues.length === 0 && (
        <p className="muted">There is no league yet. An admin can make one.</p>
      )}
      {data?.leagues[0] && (
        <div className="card">
          <ul className="entries">
            {data.leagues.map(({ id, name, seasons }) => (
              <li key={id}>
                <Link href={`/leagues/${id}`}>
                  <b>{name}</b>
                </Link>
                <span className="small muted">
                  {count(seasons.length, "season")}
                  {seasons.at(-1)?.closed === false && `, now ${seasons.at(-1)?.name}`}
                </span>
              </li>
            ))}
          </ul>
        </div>
      )}
    </Page>
  );
}

export function LeaguePages({ id }: { id: string | undefined }) {
  return id ? <LeaguePage id={id} /> : <LeagueList />;
}
