import { useId, type ReactNode } from "react";
import { SelectField } from "../../ui";

interface ChoiceProps<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

/** Radio buttons drawn as a row of cards. */
export function Cards<Value extends string | number>(
  props: ChoiceProps<Value> & {
    className?: string;
    choices: { value: Value; title: ReactNode; note?: string }[];
  },
) {
  const name = useId();
  return (
    <fieldset className={`choice-cards ${props.className ?? ""}`}>
      <legend>{props.label}</legend>
      {props.choices.map(({ value, title, note }) => (
        <label key={value}>
          <input
            type="radio"
            name={name}
            checked={value === props.value}
            onChange={() => props.onChange(value)}
          />
          <b>{title}</b>
          {note && <span className="small muted">{note}</span>}
        </label>
      ))}
    </fieldset>
  );
}

export function Menu<Value extends number>(
  props: ChoiceProps<Value> & { choices: Map<Value, string>; hint?: string },
) {
  return (
    <SelectField
      label={props.label}
      hint={props.hint}
      value={props.value}
      onChange={({ target }) => props.onChange(Number(target.value) as Value)}
    >
      {[...props.choices].map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </SelectField>
  );
}
