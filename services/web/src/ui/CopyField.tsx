import { useId, useRef, useState } from "react";
import { Button } from "./Button";

export function CopyField({ label, value }: { label: string; value: string }) {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState("");

  async function copy() {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(value);
      setCopied(value);
    } catch {
      // Pages on plain HTTP have no clipboard API.
      if (document.execCommand("copy")) setCopied(value);
    }
  }

  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <div className="copy-field">
        <input id={id} ref={input} readOnly value={value} onFocus={(e) => e.target.select()} />
        <Button onClick={() => void copy()} aria-live="polite">
          {copied === value ? "Copied" : "Copy"}
        </Button>
      </div>
    </div>
  );
}
