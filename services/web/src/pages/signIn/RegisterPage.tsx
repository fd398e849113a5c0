import { Link } from "wouter";
import { api, setSession } from "../../api";
import { returningTo } from "../../shell/returnPath";
import { Form } from "../../ui";
import { NameField, NewPasswordField } from "./fields";
import { SignInFrame } from "./SignInFrame";

async function register(field: (name: string) => string) {
  const request = { name: field("name").trim(), password: field("newPassword") };
  setSession((await api.accounts.register(request)).token);
}

export function RegisterPage() {
  return (
    <SignInFrame title="Create an account">
      {(next) => (
        <>
          <Form submit="Create account" action={register}>
            <NameField hint="What other players see. You need no email address." />
            <NewPasswordField label="Password" />
          </Form>
          <p className="small">
            Have one already? <Link href={returningTo("/sign-in", next)}>Sign in</Link>.
          </p>
        </>
      )}
    </SignInFrame>
  );
}
