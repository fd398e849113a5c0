import { useLocation } from "wouter";
import { api, setSession } from "../../api";
import { queryClient } from "../../api/queries";
import type { Account } from "../../gen/railhead/v1/account_pb";
import { Page } from "../../shell/Page";
import { Section } from "../../shell/Section";
import { Button, Form, toast } from "../../ui";
import { NewPasswordField, PasswordField } from "../signIn/fields";
import { dateText } from "../wording";
import { DeleteAccount } from "./DeleteAccount";
import { Tokens } from "./Tokens";
import { TurnNotices } from "./TurnNotices";

async function changePassword(field: (name: string) => string) {
  const request = { password: field("password"), newPassword: field("newPassword") };
  await api.accounts.changePassword(request);
  toast("Your password is changed.");
  await queryClient.invalidateQueries();
}

export function AccountPage({ account }: { account: Account }) {
  const [, navigate] = useLocation();

  function leave() {
    navigate("/");
    setSession("");
  }

  // This browser forgets the session even if the server cannot be told.
  async function signOut() {
    await api.accounts.signOut({}, { timeoutMs: 5_000 }).catch(() => {
      toast("The server was not told. End this session from your account page later.", "error");
    });
    leave();
  }

  return (
    <Page title="Your account" actions={<Button onClick={() => void signOut()}>Sign out</Button>}>
      <p>
        You are{" "}
        <b>
          <bdi>{account.name}</bdi>
        </b>
        , here since {dateText(account.createTime)}.
      </p>
      <TurnNotices webhook={account.webhook} />
      <Section title="Password" className="card short-fields">
        <Form submit="Change password" variant="plain" action={changePassword} clearAfter>
          <PasswordField label="Present password" />
          <NewPasswordField />
          <p className="small muted">Your other sessions and your API tokens stop working.</p>
        </Form>
      </Section>
      <Tokens />
      <Section title="Leave for good" className="card">
        <p>
          You resign from your running games, and your name and chat are erased. The games stay.
        </p>
        <div className="row">
          <DeleteAccount name={account.name} own onDeleted={leave} />
        </div>
      </Section>
    </Page>
  );
}
