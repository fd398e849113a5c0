// Names go into the query, since the gateway takes a path with a dot for a file's.

export const playerPath = (name: string) => `/stats/player?${new URLSearchParams({ name })}`;
export const resultPath = (key: string) => `/stats/result?${new URLSearchParams({ key })}`;
export const gamePath = (id: string) => `/game/${encodeURIComponent(id)}`;
