/** A link to a page for signing in, which then comes back to `next`. */
export function returningTo(page: "/sign-in" | "/register", next: string): string {
  return next === "/" ? page : `${page}?${new URLSearchParams({ next })}`;
}

/** Where to go after signing in. A link that somebody was sent cannot lead to another site. */
export function returnPath(search: string): string {
  const next = new URLSearchParams(search).get("next") ?? "";
  return /^\/\w[\w/?=&%-]*$/.test(next) ? next : "/";
}
