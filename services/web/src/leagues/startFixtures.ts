import { api } from "../api";
import { count } from "../pages/wording";
import { toast } from "../ui";

/** Creates hosted games, and throws if any of the fixtures got none. */
export async function startFixtures(request: Parameters<typeof api.leagues.startFixtures>[0]) {
  const { started, failures } = await api.leagues.startFixtures(request);
  const done = `${count(started.length, "game")} started.`;
  if (failures.length === 0) return toast(done);
  throw new Error(
    [done, ...failures.map(({ fixture, cause }) => `Fixture ${fixture}: ${cause}`)].join(" "),
  );
}
