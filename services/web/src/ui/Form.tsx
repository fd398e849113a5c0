import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Button } from "./Button";
import { ErrorNotice } from "./ErrorNotice";

export type FieldText = (name: string) => string;

interface FormProps {
  /** The label of its button. */
  submit: string;
  variant?: "plain" | "primary" | "danger";
  /** Gets the text of each field by name. What it throws is shown beside the button. */
  action: (field: FieldText, data: FormData) => Promise<unknown>;
  clearAfter?: boolean;
  children?: ReactNode;
}

export function Form({ submit, variant = "primary", action, clearAfter, children }: FormProps) {
  const { mutate, isPending, error } = useMutation({
    mutationFn: async (form: HTMLFormElement) => {
      const data = new FormData(form);
      await action((name) => {
        const value = data.get(name);
        return typeof value === "string" ? value : "";
      }, data);
      if (clearAfter) form.reset();
    },
  });
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (!isPending) mutate(event.currentTarget);
      }}
    >
      {children}
      <ErrorNotice error={error} />
      <div className="row">
        <Button type="submit" variant={variant} busy={isPending}>
          {submit}
        </Button>
      </div>
    </form>
  );
}
