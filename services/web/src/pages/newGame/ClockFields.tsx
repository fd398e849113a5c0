import { Choice, Field, SelectField } from "../../ui";
import { EXPIRIES, hourText } from "../wording";
import { Cards, Menu } from "./controls";
import type { Draft, DraftProps } from "./draft";

const HOURS = new Map(Array.from({ length: 24 }, (_, hour) => [hour, hourText(hour)]));

function QuietHours({ draft, change }: DraftProps) {
  const zones = new Set([draft.timeZone, "UTC", ...Intl.supportedValuesOf("timeZone")]);
  return (
    <div className="field-grid">
      <Menu
        label="From"
        choices={HOURS}
        value={draft.quietFromHour}
        onChange={(quietFromHour) => change({ quietFromHour })}
      />
      <Menu
        label="Until"
        choices={HOURS}
        value={draft.quietUntilHour}
        onChange={(quietUntilHour) => change({ quietUntilHour })}
      />
      <SelectField
        label="Time zone"
        value={draft.timeZone}
        onChange={({ target }) => change({ timeZone: target.value })}
      >
        {[...zones].sort().map((zone) => (
          <option key={zone}>{zone}</option>
        ))}
      </SelectField>
    </div>
  );
}

export function ClockFields({ draft, change }: DraftProps) {
  const number = (
    key: "bankMinutes" | "incrementSeconds" | "hoursPerTurn",
    label: string,
    min: number,
    max: number,
  ) => (
    <Field
      type="number"
      required
      label={label}
      min={min}
      max={max}
      value={draft[key]}
      onChange={({ target }) => change({ [key]: target.value })}
    />
  );
  return (
    <>
      <Cards<Draft["clock"]>
        label="Clock"
        value={draft.clock}
        onChange={(clock) => change({ clock })}
        choices={[
          { value: "none", title: "No clock", note: "Take your time." },
          { value: "live", title: "Live", note: "One sitting, with a bank of time." },
          { value: "asynchronous", title: "Over days", note: "Some hours for each turn." },
        ]}
      />
      {draft.clock !== "none" && (
        <div className="field-grid">
          {draft.clock === "live" && number("bankMinutes", "Minutes each", 1, 1440)}
          {draft.clock === "live" && number("incrementSeconds", "Seconds added a turn", 0, 3600)}
          {draft.clock === "asynchronous" && number("hoursPerTurn", "Hours a turn", 1, 720)}
          <Menu
            label="When time runs out"
            choices={EXPIRIES}
            value={draft.onExpiry}
            onChange={(onExpiry) => change({ onExpiry })}
          />
        </div>
      )}
      {draft.clock === "asynchronous" && (
        <Choice
          label="Stop the clock at night"
          checked={draft.quietHours}
          onChange={({ target }) => change({ quietHours: target.checked })}
        />
      )}
      {draft.clock === "asynchronous" && draft.quietHours && (
        <QuietHours draft={draft} change={change} />
      )}
    </>
  );
}
