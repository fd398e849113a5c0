import type { Interceptor } from "@connectrpc/connect";
import { createGrpcWebTransport } from "@connectrpc/connect-web";
import { clientsFor } from "./services";
import { sessionToken } from "./token";

const sendToken: Interceptor = (next) => (request) => {
  const token = sessionToken.get();
  if (token) request.header.set("authorization", `Bearer ${token}`);
  return next(request);
};

// The gateway gives a deadline to every call that has none, but for streams.
export const api = clientsFor(createGrpcWebTransport({ baseUrl: "/", interceptors: [sendToken] }));
