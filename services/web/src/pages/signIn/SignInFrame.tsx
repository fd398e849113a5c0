import type { ReactNode } from "react";
import { Redirect, useSearch } from "wouter";
import { useSession } from "../../api";
import { Page } from "../../shell/Page";
import { Pending } from "../../shell/Pending";
import { returnPath } from "../../shell/returnPath";

/** Shows its page until there is a session, and then goes on to where the visitor was bound. */
export function SignInFrame(props: { title: string; children: (next: string) => ReactNode }) {
  const next = returnPath(useSearch());
  const { account, loading, error } = useSession();
  if (loading) return <Pending error={error} />;
  if (account) return <Redirect href={next} replace />;
  return (
    <Page title={props.title} size="note">
      {props.children(next)}
    </Page>
  );
}
