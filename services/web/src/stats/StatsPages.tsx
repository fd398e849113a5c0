import { Route, Switch } from "wouter";
import { NotFound } from "../shell/NotFound";
import { SignedIn } from "../shell/SignedIn";
import { BalancePage } from "./BalancePage";
import { ChangesPage } from "./ChangesPage";
import { FiguresPage } from "./FiguresPage";
import { GamesPage } from "./GamesPage";
import { ImportResultsPage } from "./ImportResultsPage";
import { LeaderboardPage } from "./LeaderboardPage";
import { PlayerPage } from "./PlayerPage";
import { PlayersPage } from "./PlayersPage";
import { ResultPage } from "./ResultPage";

export function StatsPages() {
  return (
    <Switch>
      <Route path="/stats" component={LeaderboardPage} />
      <Route path="/stats/players" component={PlayersPage} />
      <Route path="/stats/player" component={PlayerPage} />
      <Route path="/stats/games" component={GamesPage} />
      <Route path="/stats/result" component={ResultPage} />
      <Route path="/stats/figures" component={FiguresPage} />
      <Route path="/stats/balance" component={BalancePage} />
      <Route path="/stats/changes" component={ChangesPage} />
      <Route path="/stats/import">
        <SignedIn>
          {({ admin }) =>
            admin ? <ImportResultsPage /> : <NotFound why="This page is for admins." />
          }
        </SignedIn>
      </Route>
      <Route>
        <NotFound />
      </Route>
    </Switch>
  );
}
