import { storedValue } from "./storedValue";

/** "light", "dark", or empty to follow the system. */
export const chosenTheme = storedValue("railhead.theme");

export function applyTheme(): void {
  const apply = () => {
    document.documentElement.dataset.theme = chosenTheme.get();
  };
  apply();
  chosenTheme.subscribe(apply);
}
