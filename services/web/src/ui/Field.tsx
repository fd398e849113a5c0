import { useId, type ComponentProps, type ReactNode } from "react";

interface Labelled {
  label: ReactNode;
  hint?: ReactNode;
}

function useHint(hint: ReactNode) {
  const id = useId();
  return {
    control: { id, "aria-describedby": hint ? `${id}hint` : undefined },
    note: hint ? (
      <p id={`${id}hint`} className="small muted">
        {hint}
      </p>
    ) : null,
  };
}

export function Field({ label, hint, ...input }: Labelled & ComponentProps<"input">) {
  const { control, note } = useHint(hint);
  return (
    <div className="field">
      <label htmlFor={control.id}>{label}</label>
      <input {...control} {...input} />
      {note}
    </div>
  );
}

export function SelectField({ label, hint, ...select }: Labelled & ComponentProps<"select">) {
  const { control, note } = useHint(hint);
  return (
    <div className="field">
      <label htmlFor={control.id}>{label}</label>
      <select {...control} {...select} />
      {note}
    </div>
  );
}

export function LinesField({ label, hint, ...area }: Labelled & ComponentProps<"textarea">) {
  const { control, note } = useHint(hint);
  return (
    <div className="field">
      <label htmlFor={control.id}>{label}</label>
      <textarea rows={4} {...control} {...area} />
      {note}
    </div>
  );
}

/** A checkbox, or with `type="radio"` a radio button. */
export function Choice({ label, hint, ...input }: Labelled & ComponentProps<"input">) {
  const { control, note } = useHint(hint);
  return (
    <div className="choice">
      <input type="checkbox" {...control} {...input} />
      <label htmlFor={control.id}>{label}</label>
      {note}
    </div>
  );
}
