import { useMutation } from "@tanstack/react-query";
import { toast } from "../ui/toast";
import { errorMessage } from "./errors";
import { queryClient } from "./queries";

/** For a button that changes something: it reports a failure, and refreshes what is on show. */
export function useCommand() {
  const { mutate, isPending } = useMutation({
    mutationFn: (command: () => Promise<unknown>) => command(),
    onError: (error) => toast(errorMessage(error), "error"),
    onSettled: () => queryClient.invalidateQueries(),
  });
  return { run: mutate, busy: isPending };
}
