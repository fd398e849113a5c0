import { useState } from "react";
import { api } from "../../api";
import { Button, Dialog, Form, toast } from "../../ui";
import { PasswordField } from "../signIn/fields";

interface DeleteAccountProps {
  name: string;
  /** Whether it is the caller's. If not, the button is one of a list. */
  own?: boolean;
  onDeleted: () => void;
}

export function DeleteAccount({ name, own, onDeleted }: DeleteAccountProps) {
  const [asking, setAsking] = useState(false);

  async function remove(field: (name: string) => string) {
    await api.accounts.deleteAccount({ name, password: field("password") });
    toast(`The account ${name} is deleted.`);
    setAsking(false);
    onDeleted();
  }

  return (
    <>
      <Button variant="danger" small={!own} onClick={() => setAsking(true)}>
        {own ? "Delete account" : "Delete"}
      </Button>
      {asking && (
        <Dialog title={`Delete ${name}?`} onClose={() => setAsking(false)}>
          <Form submit="Delete for good" variant="danger" action={remove}>
            <p>This cannot be undone. The account’s games stay, without its name.</p>
            <PasswordField label="Your password" />
          </Form>
        </Dialog>
      )}
    </>
  );
}
