export { api } from "./clients";
export { errorDetail, errorMessage, hasCode, isTransient } from "./errors";
export { newRequestId } from "./requestId";
export { refreshSession, setSession, useSession } from "./session";
