import { useLocation } from "wouter";
import { api, setSession } from "../../api";
import { Page } from "../../shell/Page";
import { Field, Form, toast } from "../../ui";
import { NewPasswordField } from "./fields";

/** An admin's link has the code after "#", which browsers keep out of every server's logs. */
export function ResetPage() {
  const [, navigate] = useLocation();

  async function reset(field: (name: string) => string) {
    const request = { code: field("code").trim(), newPassword: field("newPassword") };
    setSession((await api.accounts.resetPassword(request)).token);
    toast("Your password is changed.");
    navigate("/", { replace: true });
  }

  return (
    <Page title="Set a new password" size="note">
      <Form submit="Set password" action={reset}>
        <Field
          label="Reset code"
          name="code"
          hint="An admin of this server can give you one. It works once."
          defaultValue={location.hash.slice(1)}
          autoComplete="off"
          required
        />
        <NewPasswordField />
      </Form>
    </Page>
  );
}
