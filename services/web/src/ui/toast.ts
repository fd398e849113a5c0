export interface Toast {
  id: number;
  text: string;
  /** A "spoken" one is only for screen readers. */
  kind: "news" | "error" | "spoken";
}

const SHOWN_MS = { news: 5_000, error: 10_000, spoken: 5_000 };
const MOST_SHOWN = 4;

const listeners = new Set<() => void>();
let shown: Toast[] = [];
let lastId = 0;

function publish(toasts: Toast[]) {
  shown = toasts;
  for (const listener of listeners) listener();
}

export function dismissToast(id: number): void {
  publish(shown.filter((each) => each.id !== id));
}

/** Shows a message for a while, and has screen readers read it. */
export function toast(text: string, kind: Toast["kind"] = "news"): void {
  const id = ++lastId;
  publish([...shown.filter((each) => each.text !== text), { id, text, kind }].slice(-MOST_SHOWN));
  setTimeout(() => dismissToast(id), SHOWN_MS[kind]);
}

export const toastStore = {
  get: () => shown,
  subscribe: (listener: () => void) => {
    listeners.add(listener);
    return () => void listeners.delete(listener);
  },
};
