import { useMutation } from "@tanstack/react-query";
import { useLocation } from "wouter";
import { api, errorMessage, newRequestId, useSession } from "../../api";
import { Button, toast } from "../../ui";
import { download } from "../../ui/download";
import { useGame } from "../context";

const complain = (error: unknown) => toast(errorMessage(error), "error");

export function ForkButton() {
  const { game, at, sequence } = useGame();
  const { account } = useSession();
  const [, navigate] = useLocation();
  const fork = useMutation({
    mutationFn: (requestId: string) =>
      api.study.forkGame({ gameId: game.id, requestId, sequence: BigInt(at ?? sequence) }),
    onSuccess({ game: sandbox }) {
      toast("This is your own sandbox: you play every seat.");
      navigate(`/game/${sandbox?.id}`);
    },
    onError: complain,
  });
  const signIn = () =>
    navigate(`/sign-in?next=${encodeURIComponent(location.pathname + location.search)}`);
  return (
    <Button
      small
      title="Copy this position into a private sandbox"
      busy={fork.isPending}
      onClick={() => (account ? fork.mutate(newRequestId()) : signIn())}
    >
      Fork
    </Button>
  );
}

export function ExportButton() {
  const { game, components } = useGame();
  const exporting = useMutation({
    mutationFn: () => api.games.exportGame({ gameId: game.id }),
    onSuccess({ file, warning }) {
      download(`${components.title}-${game.id}.json`, "application/json", file.slice());
      if (warning) toast(warning);
    },
    onError: complain,
  });
  return (
    <Button
      small
      title="Save the game as a file in the format of 18xx.games"
      busy={exporting.isPending}
      onClick={() => exporting.mutate()}
    >
      Export
    </Button>
  );
}
