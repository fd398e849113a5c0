import { Link } from "wouter";
import { Page } from "./Page";

export function NotFound({ why = "There is no page at this address." }: { why?: string }) {
  return (
    <Page title="End of the line" size="note">
      <p>{why}</p>
      <p>
        <Link href="/">Back to the lobby</Link>
      </p>
    </Page>
  );
}
