import { QueryClientProvider } from "@tanstack/react-query";
import { Suspense, useEffect, useRef } from "react";
import { useLocation } from "wouter";
import { queryClient } from "../api/queries";
import { Toasts } from "../ui/Toasts";
import { ErrorBoundary } from "./ErrorBoundary";
import { Masthead } from "./Masthead";
import { Pages } from "./Pages";
import { Pending } from "./Pending";
import "./shell.css";

export function App() {
  const [path] = useLocation();
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(path);
  // A new page starts at its top, for keyboards and screen readers too.
  useEffect(() => {
    if (shownPath.current === path) return;
    shownPath.current = path;
    scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, [path]);

  return (
    <QueryClientProvider client={queryClient}>
      <Masthead />
      <main ref={main} tabIndex={-1}>
        <ErrorBoundary key={path}>
          <Suspense fallback={<Pending />}>
            <Pages />
          </Suspense>
        </ErrorBoundary>
      </main>
      <Toasts />
    </QueryClientProvider>
  );
}
