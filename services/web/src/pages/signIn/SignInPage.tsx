import { Link } from "wouter";
import { api, setSession } from "../../api";
import { returningTo } from "../../shell/returnPath";
import { Form } from "../../ui";
import { NameField, PasswordField } from "./fields";
import { SignInFrame } from "./SignInFrame";

async function signIn(field: (name: string) => string) {
  const request = { name: field("name").trim(), password: field("password") };
  setSession((await api.accounts.signIn(request)).token);
}

export function SignInPage() {
  return (
    <SignInFrame title="Sign in">
      {(next) => (
        <>
          <Form submit="Sign in" action={signIn}>
            <NameField />
            <PasswordField />
          </Form>
          <p className="small">
            New here? <Link href={returningTo("/register", next)}>Create an account</Link>. Lost
            your password? Ask an admin for a <Link href="/reset">reset code</Link>.
          </p>
        </>
      )}
    </SignInFrame>
  );
}
