/** A string that outlives the page and is shared by its tabs, for `useSyncExternalStore`. */
export interface StoredValue {
  get: () => string;
  set: (value: string) => void;
  subscribe: (listener: () => void) => () => void;
}

/** Where the browser forbids storage, the value lasts as long as the page. */
export function storedValue(key: string): StoredValue {
  const listeners = new Set<() => void>();
  let fallback = "";
  return {
    get() {
      try {
        return localStorage.getItem(key) ?? fallback;
      } catch {
        return fallback;
      }
    },
    set(value) {
      try {
        if (value) localStorage.setItem(key, value);
        else localStorage.removeItem(key);
        fallback = "";
      } catch {
        fallback = value;
      }
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      addEventListener("storage", listener);
      return () => {
        listeners.delete(listener);
        removeEventListener("storage", listener);
      };
    },
  };
}
