import { useEffect, useId, useRef, useState, type ReactNode } from "react";
import type { AmountRange, Offer } from "../../gen/railhead/v1/action_pb";
import { Button } from "../../ui";
import { useGame } from "../context";
import { withAmount } from "./offers";

/** What the amount is, and what the button does with it. */
const wording: Record<string, [label: string, verb: string]> = {
  bid: ["Bid", "Bid"],
  pay_dividend: ["Dividend", "Pay"],
  sell_private: ["Price", "Offer for"],
};

interface AmountFormProps {
  offer: Offer;
  range: AmountRange;
  /** The amount to start with, if not the least. */
  initial?: number;
  /** For a form that a click has just opened. */
  takesFocus?: boolean;
  /** What follows from the amount. */
  note?: (amount: number) => ReactNode;
}

/** Makes an offer's move with an amount in its range. */
export function AmountForm({ offer, range, initial, takesFocus, note }: AmountFormProps) {
  const { busy, submit, money } = useGame();
  const { min, max } = range;
  const step = range.step || 1;
  const [text, setText] = useState(String(initial ?? min));
  const id = useId();
  const form = useRef<HTMLFormElement>(null);
  useEffect(() => {
    if (!takesFocus) return;
    form.current?.scrollIntoView({ block: "nearest" });
    // On a phone the keyboard would cover the form.
    if (matchMedia("(pointer: fine)").matches) form.current?.querySelector("input")?.select();
  }, [takesFocus]);

  const [label, verb] = wording[offer.kind] ?? ["Price", "Buy for"];
  const amount = Number(text);
  const valid = text !== "" && amount >= min && amount <= max && (amount - min) % step === 0;
  const nudge = (steps: number) => {
    const nearest = min + (Math.round((amount - min) / step) + steps) * step;
    setText(String(Math.max(min, Math.min(nearest, max - ((max - min) % step)))));
  };
  return (
    <form
      ref={form}
      className="amount"
      aria-label={offer.description}
      onSubmit={(event) => {
        event.preventDefault();
        if (offer.action && !busy) void submit(withAmount(offer.action, amount));
      }}
    >
      <label htmlFor={id}>
        {label}{" "}
        <span className="muted">
          {money(min)} to {money(max)}
          {step > 1 && `, in steps of ${step}`}
        </span>
      </label>
      <div className="amount-controls">
        <Button aria-label="Less" onClick={() => nudge(-1)}>
          −
        </Button>
        <input
          id={id}
          type="number"
          inputMode="numeric"
          required
          min={min}
          max={max}
          step={step}
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <Button aria-label="More" onClick={() => nudge(1)}>
          +
        </Button>
        <Button title="The most that is allowed" onClick={() => nudge(Infinity)}>
          Max
        </Button>
        <Button type="submit" variant="primary" busy={busy}>
          {verb} {valid ? money(amount) : "…"}
        </Button>
      </div>
      {note && valid && <p className="muted">{note(amount)}</p>}
    </form>
  );
}
