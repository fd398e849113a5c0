import type { ReactNode } from "react";
import { Dialog, Form } from "../../ui";

interface ConfirmProps {
  title: string;
  /** The label of the button that goes ahead. */
  confirm: string;
  /** The dialogue closes once this has succeeded, and otherwise shows what it throws. */
  action: () => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

export function Confirm({ title, confirm, action, onClose, children }: ConfirmProps) {
  return (
    <Dialog title={title} onClose={onClose}>
      <Form submit={confirm} variant="danger" action={() => action().then(onClose)}>
        {children}
      </Form>
    </Dialog>
  );
}
