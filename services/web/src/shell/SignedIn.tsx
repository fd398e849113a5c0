import type { ReactNode } from "react";
import { Redirect } from "wouter";
import { useSession } from "../api";
import type { Account } from "../gen/railhead/v1/account_pb";
import { Pending } from "./Pending";
import { returningTo } from "./returnPath";
import { useHere } from "./useHere";

/** Sends a visitor to sign in first. */
export function SignedIn({ children }: { children: (account: Account) => ReactNode }) {
  const { account, loading, error } = useSession();
  const here = useHere();
  if (loading) return <Pending error={error} />;
  return account ? children(account) : <Redirect href={returningTo("/sign-in", here)} replace />;
}
