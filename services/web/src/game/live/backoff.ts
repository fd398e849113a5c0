/** Resolves after the time, or as soon as the signal aborts. */
export function pause(milliseconds: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const finish = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", finish);
      resolve();
    };
    const timer = setTimeout(finish, signal?.aborted ? 0 : milliseconds);
    signal?.addEventListener("abort", finish);
  });
}

/** Milliseconds to wait. They vary, so that a restarted server is not met by all at once. */
export function backoff(failures: number): number {
  return Math.min(250 * 2 ** failures, 4_000) * (0.75 + Math.random() / 2);
}
