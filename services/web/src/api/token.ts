import { storedValue } from "../ui/storedValue";

/** The bearer token of the session; empty while signed out. */
export const sessionToken = storedValue("railhead.token");
