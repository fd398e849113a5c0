import type { Interceptor } from "@connectrpc/connect";
import { createGrpcWebTransport } from "@connectrpc/connect-web";
import { execFile } from "node:child_process";
import { randomBytes } from "node:crypto";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { clientsFor } from "../../../services/web/src/api/services";
import { ENVIRONMENT, PROGRAMS, ROOT, Service, startPostgres } from "./processes";

export type Api = ReturnType<typeof clientsFor>;

export interface User {
  name: string;
  password: string;
  token: string;
  /** Calls as this user, for setting a scene. */
  api: Api;
}

export interface Stack {
  url: string;
  game: Service;
  optimiser: Service;
  gateway: Service;
  /** Runs the command line as the operator, in a scratch folder. */
  railhead: (...words: string[]) => Promise<unknown>;
  /** That folder. */
  folder: string;
  /** Calls with the service key. */
  operator: Api;
  /** Calls with any token, or with none. */
  connect: (token: string) => Api;
  /** Makes an account. A name that is taken gets a number. */
  register: (name: string, role?: "admin") => Promise<User>;
}

export interface StackFlags {
  game?: string[];
  gateway?: string[];
}

let visitors = 0;

/** The tests stand in for a proxy, so that each visitor has an address and limits of their own. */
export function newVisitor(): Record<string, string> {
  return { "x-forwarded-for": `2001:db8:0:${(++visitors).toString(16)}::1` };
}

function connect(url: string, token: string): Api {
  const headers = { ...newVisitor(), ...(token && { authorization: `Bearer ${token}` }) };
  const sendHeaders: Interceptor = (next) => (request) => {
    for (const [name, value] of Object.entries(headers)) request.header.set(name, value);
    return next(request);
  };
  return clientsFor(createGrpcWebTransport({ baseUrl: url, interceptors: [sendHeaders] }));
}

function registrar(url: string, operator: Api): Stack["register"] {
  const uses = new Map<string, number>();
  return async (wanted, role) => {
    const use = (uses.get(wanted) ?? 0) + 1;
    uses.set(wanted, use);
    const name = use === 1 ? wanted : `${wanted} ${use}`;
    const password = randomBytes(9).toString("hex");
    const { token } = await connect(url, "").accounts.register({ name, password });
    if (role) await operator.accounts.setAdmin({ name, admin: true });
    return { name, password, token, api: connect(url, token) };
  };
}

/** Runs `use` with PostgreSQL, the three services and the gateway, all real and its own. */
export async function withStack(flags: StackFlags, use: (stack: Stack) => Promise<void>) {
  const postgres = await startPostgres();
  const folder = mkdtempSync(join(tmpdir(), "railhead-web."));
  const key = randomBytes(24).toString("hex");
  const keyFile = join(folder, "service-key");
  writeFileSync(keyFile, key);
  const services: Service[] = [];
  const start = (name: string, ...own: string[]) => {
    const service = new Service(name, folder, ["--service-key-file", keyFile, ...own]);
    services.push(service);
    return service.start();
  };

  try {
    const database = ["--database", postgres.url];
    const optimiser = await start("optimiser");
    const archive = await start("statistics", ...database);
    const statistics = ["--statistics", archive.address];
    const peers = [...statistics, "--optimiser", optimiser.address];
    const game = await start("game", ...database, ...peers, ...(flags.game ?? []));
    // These two call each other, and a port is known only once it is open.
    await archive.restart("--game", game.address);
    const client = ["--client", join(ROOT, "services/web/dist"), "--proxies", "1"];
    const backends = [...statistics, "--game", game.address];
    const gateway = await start("gateway", ...client, ...backends, ...(flags.gateway ?? []));
    const url = `http://${gateway.address}`;
    const operator = connect(url, key);
    const callers = {
      operator,
      connect: connect.bind(null, url),
      register: registrar(url, operator),
    };
    const env = {
      ...ENVIRONMENT,
      RAILHEAD_TOKEN: key,
      RAILHEAD_GAME_ADDRESS: game.address,
      RAILHEAD_STATISTICS_ADDRESS: archive.address,
    };
    const railhead = (...words: string[]) =>
      promisify(execFile)(join(PROGRAMS, "railhead"), words, { cwd: folder, env });
    await use({ url, game, optimiser, gateway, railhead, folder, ...callers });
  } finally {
    await Promise.all(services.map((service) => service.stop()));
    await postgres.stop();
    rmSync(folder, { recursive: true });
  }
}
