import { useState } from "react";
import { useLocation } from "wouter";
import { api } from "../../api";
import { Button, Dialog, Form } from "../../ui";

export function CloseTable({ tableId }: { tableId: string }) {
  const [asking, setAsking] = useState(false);
  const [, navigate] = useLocation();

  async function close() {
    await api.lobby.closeTable({ tableId });
    navigate("/");
  }

  return (
    <>
      <Button variant="danger" onClick={() => setAsking(true)}>
        Close table
      </Button>
      {asking && (
        <Dialog title="Close this table?" onClose={() => setAsking(false)}>
          <Form submit="Close table" variant="danger" action={close}>
            <p>Its seats and invitations go with it.</p>
          </Form>
        </Dialog>
      )}
    </>
  );
}
