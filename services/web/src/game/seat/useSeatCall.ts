import { useMutation } from "@tanstack/react-query";
import { errorMessage } from "../../api";
import { toast } from "../../ui";
import { useGame } from "../context";

/** Makes a call for a button: it shows any refusal, and is busy until the page has caught up. */
export function useSeatCall() {
  const { refresh } = useGame();
  const { mutate, isPending } = useMutation({
    mutationFn: (call: () => Promise<unknown>) => call().finally(refresh),
    onError: (error) => toast(errorMessage(error), "error"),
  });
  return [mutate, isPending] as const;
}
