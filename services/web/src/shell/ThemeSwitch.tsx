import { useSyncExternalStore } from "react";
import { chosenTheme } from "../ui/theme";

const systemDark = matchMedia("(prefers-color-scheme: dark)");

function watchSystem(listener: () => void) {
  systemDark.addEventListener("change", listener);
  return () => systemDark.removeEventListener("change", listener);
}

/** Switching back to the system's theme follows the system again. */
export function ThemeSwitch() {
  const system = useSyncExternalStore(watchSystem, () => (systemDark.matches ? "dark" : "light"));
  const theme = useSyncExternalStore(chosenTheme.subscribe, chosenTheme.get) || system;
  const other = theme === "dark" ? "light" : "dark";
  return (
    <button
      type="button"
      aria-label="Dark mode"
      title="Dark mode"
      aria-pressed={theme === "dark"}
      onClick={() => chosenTheme.set(other === system ? "" : other)}
    >
      <svg viewBox="-10 -10 20 20" width="20" height="20" aria-hidden="true">
        <circle r="8" fill="none" stroke="currentColor" strokeWidth="1.5" />
        <path d="M0-8a8 8 0 0 1 0 16z" fill="currentColor" />
      </svg>
    </button>
  );
}
