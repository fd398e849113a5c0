import { useState, type ReactNode } from "react";
import { newRequestId } from "../api";
import { queryClient } from "../api/queries";
import { Button, Dialog, Form } from "../ui";
import type { FieldText } from "../ui/Form";

interface FormButtonProps {
  label: string;
  /** Of the dialogue; the label if not set. */
  title?: string;
  /** The label of the button that goes ahead. */
  submit?: string;
  variant?: "plain" | "primary" | "danger";
  small?: boolean;
  /** The request id stays the same for as long as the dialogue is open. */
  action: (field: FieldText, requestId: string, data: FormData) => Promise<unknown>;
  children?: ReactNode;
}

/** Opens a form in a dialogue. Once that has succeeded, the page is refreshed. */
export function FormButton(props: FormButtonProps) {
  const { label, title = label, submit = "Save", variant, small, action, children } = props;
  const [requestId, setRequestId] = useState("");
  async function send(field: FieldText, data: FormData) {
    await action(field, requestId, data);
    setRequestId("");
    await queryClient.invalidateQueries();
  }
  return (
    <>
      <Button variant={variant} small={small} onClick={() => setRequestId(newRequestId())}>
        {label}
      </Button>
      {requestId && (
        <Dialog title={title} onClose={() => setRequestId("")}>
          <Form submit={submit} variant={variant === "danger" ? variant : "primary"} action={send}>
            {children}
          </Form>
        </Dialog>
      )}
    </>
  );
}
