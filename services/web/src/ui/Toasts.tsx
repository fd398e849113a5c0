import { useSyncExternalStore } from "react";
import { Button } from "./Button";
import { dismissToast, toastStore, type Toast } from "./toast";

function Message({ id, text, kind }: Toast) {
  if (kind === "spoken") return <p className="visually-hidden">{text}</p>;
  return (
    <div className={`toast notice ${kind === "error" ? "notice-error" : ""}`}>
      <p>{text}</p>
      <Button variant="quiet" small aria-label="Dismiss" onClick={() => dismissToast(id)}>
        ✕
      </Button>
    </div>
  );
}

/** The live regions stay on the page: screen readers miss one that comes with its text. */
export function Toasts() {
  const toasts = useSyncExternalStore(toastStore.subscribe, toastStore.get);
  const show = (toast: Toast) => <Message key={toast.id} {...toast} />;
  return (
    <div className="toasts">
      <div aria-live="polite">{toasts.filter(({ kind }) => kind !== "error").map(show)}</div>
      <div aria-live="assertive">{toasts.filter(({ kind }) => kind === "error").map(show)}</div>
    </div>
  );
}
