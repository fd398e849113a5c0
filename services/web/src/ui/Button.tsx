import type { ComponentProps } from "react";

interface ButtonProps extends ComponentProps<"button"> {
  variant?: "plain" | "primary" | "danger" | "quiet";
  small?: boolean;
  /** Ignores clicks, but keeps the keyboard's focus, which `disabled` would lose. */
  busy?: boolean;
}

export function Button({ variant, small, busy, className, onClick, ...rest }: ButtonProps) {
  const classes = ["button", variant && `button-${variant}`, small && "button-small", className];
  return (
    <button
      type="button"
      className={classes.filter(Boolean).join(" ")}
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    />
  );
}
