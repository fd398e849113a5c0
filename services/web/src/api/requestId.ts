/** A fresh request id. `crypto.randomUUID` would do, but pages on plain HTTP lack it. */
export function newRequestId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
