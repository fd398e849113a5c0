import { Code } from "@connectrpc/connect";
import { useQuery } from "@tanstack/react-query";
import { useSyncExternalStore } from "react";
import type { Account } from "../gen/railhead/v1/account_pb";
import { api } from "./clients";
import { hasCode, isTransient } from "./errors";
import { queryClient } from "./queries";
import { sessionToken } from "./token";

export interface Session {
  /** Not set while signed out, or while `loading`. */
  account: Account | undefined;
  /** Whether there is a token whose account is not known yet. */
  loading: boolean;
  /** Why it is not known, if a call has failed. */
  error: Error | null;
  webhookHosts: string[];
}

async function fetchAccount(token: string) {
  try {
    return await api.accounts.getAccount({});
  } catch (error) {
    if (hasCode(error, Code.Unauthenticated) && sessionToken.get() === token) setSession("");
    throw error;
  }
}

export function useSession(): Session {
  const token = useSyncExternalStore(sessionToken.subscribe, sessionToken.get);
  const { data, failureReason } = useQuery({
    queryKey: ["account", token],
    queryFn: () => fetchAccount(token),
    enabled: token !== "",
    staleTime: 60_000,
    retry: (_, error) => isTransient(error) || hasCode(error, Code.ResourceExhausted),
    retryDelay: 2_000,
  });
  return {
    account: data?.account,
    loading: token !== "" && !data,
    error: failureReason,
    webhookHosts: data?.webhookHosts ?? [],
  };
}

/** Signs in with a token, or out with "". Nothing that the last account saw is kept. */
export function setSession(token: string): void {
  queryClient.removeQueries();
  sessionToken.set(token);
}

/** Asks the server again. If it no longer knows the token, this signs out. */
export function refreshSession(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: ["account"] }, { cancelRefetch: false });
}

// A session that was revoked elsewhere shows first as some other query's failure.
queryClient.getQueryCache().subscribe((event) => {
  if (event.type !== "updated" || event.action.type !== "error") return;
  const isAccount = (event.query.queryKey as unknown[])[0] === "account";
  if (!isAccount && hasCode(event.action.error, Code.Unauthenticated)) void refreshSession();
});
