import { useMutation } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { useLocation } from "wouter";
import { api } from "../api";
import { Page } from "../shell/Page";
import { ErrorNotice, toast } from "../ui";

/** A file dropped anywhere on the page counts: a near miss would open it in the tab. */
function useDroppedFile(onFile: (file: File) => void): boolean {
  const [hovering, setHovering] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const handle = (event: DragEvent) => {
      event.preventDefault();
      setHovering(event.type === "dragover");
      const file = event.type === "drop" && event.dataTransfer?.files[0];
      if (file) onFile(file);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, handle, { signal: listening.signal });
    }
    return () => listening.abort();
  }, [onFile]);
  return hovering;
}

export function ImportPage() {
  const [, navigate] = useLocation();
  const { mutate, isPending, error, variables } = useMutation({
    mutationFn: async (file: File) =>
      api.games.importGame({ file: new Uint8Array(await file.arrayBuffer()) }),
    onSuccess: ({ game, alreadyStored }) => {
      if (alreadyStored) toast("This game was imported before.");
      navigate(`/game/${game?.id}`);
    },
  });
  const hovering = useDroppedFile(mutate);

  return (
    <Page title="Import a game">
      <p>
        Bring a game from 18xx.games: open its <b>Tools</b> tab there, and download the game data.
        Every move is checked against the rules.
      </p>
      <label className={hovering ? "drop-zone drop-zone-ready" : "drop-zone"}>
        <span className="drop-zone-title">Drop the file here</span>
        <span className="button">or choose a file</span>
        <input
          type="file"
          accept=".json,application/json"
          className="visually-hidden"
          onChange={({ target }) => {
            if (target.files?.[0]) mutate(target.files[0]);
            target.value = "";
          }}
        />
      </label>
      <p role="status" className={isPending ? "notice" : "visually-hidden"}>
        {isPending && `Replaying ${variables.name}…`}
      </p>
      <ErrorNotice error={error} />
      <p className="muted">
        A finished game can be reviewed: net worth over time, and each run against the best. In an
        unfinished one every seat is yours, until you give seats to your friends.
      </p>
    </Page>
  );
}
