import { lazy } from "react";
import { Route, Switch } from "wouter";
import { AccountPage } from "../pages/account/AccountPage";
import { AdminPage } from "../pages/admin/AdminPage";
import { ImportPage } from "../pages/ImportPage";
import { LobbyPage } from "../pages/lobby/LobbyPage";
import { NewGamePage } from "../pages/newGame/NewGamePage";
import { RegisterPage } from "../pages/signIn/RegisterPage";
import { ResetPage } from "../pages/signIn/ResetPage";
import { SignInPage } from "../pages/signIn/SignInPage";
import { TablePage } from "../pages/table/TablePage";
import "../pages/pages.css";
import { NotFound } from "./NotFound";
import { SignedIn } from "./SignedIn";

const GamePage = lazy(async () => ({ default: (await import("../game/GamePage")).GamePage }));
const StatsPages = lazy(async () => ({
  default: (await import("../stats/StatsPages")).StatsPages,
}));
const LeaguePages = lazy(async () => ({
  default: (await import("../leagues/LeaguePages")).LeaguePages,
}));

export function Pages() {
  return (
    <Switch>
      <Route path="/" component={LobbyPage} />
      <Route path="/sign-in" component={SignInPage} />
      <Route path="/register" component={RegisterPage} />
      <Route path="/reset" component={ResetPage} />
      <Route path="/table/:id">{({ id }) => <TablePage tableId={id} />}</Route>
      <Route path="/game/:id">{({ id }) => <GamePage key={id} gameId={id} />}</Route>
      <Route path="/stats/*?">
        <StatsPages />
      </Route>
      <Route path="/leagues/:id?">{({ id }) => <LeaguePages key={id} id={id} />}</Route>
      <Route path="/new">
        <SignedIn>{(account) => <NewGamePage account={account} />}</SignedIn>
      </Route>
      <Route path="/import">
        <SignedIn>{() => <ImportPage />}</SignedIn>
      </Route>
      <Route path="/account">
        <SignedIn>{(account) => <AccountPage account={account} />}</SignedIn>
      </Route>
      <Route path="/admin">
        <SignedIn>{(account) => <AdminPage self={account} />}</SignedIn>
      </Route>
      <Route>
        <NotFound />
      </Route>
    </Switch>
  );
}
