import { QueryClientProvider } from "@tanstack/react-query";
import { lazy, Suspense } from "react";
import { Route, Switch } from "wouter";
import { queryClient } from "../api/queries";
import { Toasts } from "../ui/Toasts";
import { Masthead } from "./Masthead";
import "./shell.css";

const GamePage = lazy(async () => ({ default: (await import("../game/GamePage")).GamePage }));

export function App() {
  return (
    <QueryClientProvider client={queryClient}>
      <Masthead />
      <main>
        <Suspense>
          <Switch>
            <Route path="/game/:id">{({ id }) => <GamePage key={id} gameId={id} />}</Route>
          </Switch>
        </Suspense>
      </main>
      <Toasts />
    </QueryClientProvider>
  );
}
