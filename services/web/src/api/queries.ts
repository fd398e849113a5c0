import { QueryClient } from "@tanstack/react-query";
import { isTransient } from "./errors";

// A host may play on a machine without a network, so the browser's "offline" means nothing here.
export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      networkMode: "always",
      retry: (failures, error) => failures < 2 && isTransient(error),
    },
    mutations: { networkMode: "always" },
  },
});
