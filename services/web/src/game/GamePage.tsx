import { usePageTitle } from "../shell/pageTitle";

export function GamePage({ gameId }: { gameId: string }) {
  usePageTitle("Game");
  return <h1>Game {gameId}</h1>;
}
