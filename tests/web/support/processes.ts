import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { closeSync, existsSync, openSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
export const PROGRAMS = process.env.RAILHEAD_TEST_PROGRAMS ?? join(ROOT, "build/bin");

/** Without the developer's own variables, which could lead to a real database. */
export const ENVIRONMENT = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !name.startsWith("RAILHEAD_")),
);

const isRunning = (child: ChildProcess) => child.exitCode === null && child.signalCode === null;

/** A throw-away cluster. It goes away by itself if this process dies. */
export async function startPostgres() {
  const script = spawn(join(ROOT, "tests/support/postgres_cluster.sh"), {
    stdio: ["pipe", "pipe", "inherit"],
  });
  for await (const socketFolder of createInterface(script.stdout)) {
    return {
      url: `postgresql:///postgres?host=${socketFolder}&user=railhead`,
      stop: async () => {
        script.stdin.end();
        if (isRunning(script)) await once(script, "exit");
      },
    };
  }
  throw new Error("PostgreSQL did not start");
}

/** One of our programs, on free loopback ports which it keeps across restarts. */
export class Service {
  address = "127.0.0.1:0";
  private child: ChildProcess | undefined;

  constructor(
    private readonly name: string,
    private readonly folder: string,
    private readonly flags: string[],
  ) {}

  get logFile(): string {
    return join(this.folder, `${this.name}.log`);
  }

  async start(): Promise<this> {
    const readyFile = join(this.folder, `${this.name}.ready`);
    rmSync(readyFile, { force: true });
    const program = join(PROGRAMS, `railhead-${this.name}`);
    const ports = ["--listen", this.address, "--metrics", "127.0.0.1:0", "--ready-file", readyFile];
    const log = openSync(this.logFile, "a");
    // setpriv has it killed if this process dies.
    this.child = spawn("setpriv", ["--pdeathsig", "KILL", program, ...ports, ...this.flags], {
      env: ENVIRONMENT,
      stdio: ["ignore", log, log],
    });
    closeSync(log);
    while (!existsSync(readyFile)) {
      if (!isRunning(this.child)) {
        throw new Error(`${program} did not start: ${readFileSync(this.logFile, "utf8")}`);
      }
      await sleep(50);
    }
    this.address = /^listen=(.*)$/m.exec(readFileSync(readyFile, "utf8"))?.[1] ?? "";
    return this;
  }

  async stop(signal: "SIGKILL" | "SIGTERM" = "SIGKILL"): Promise<void> {
    if (!this.child || !isRunning(this.child)) return;
    this.child.kill(signal);
    await once(this.child, "exit");
  }

  async restart(...moreFlags: string[]): Promise<void> {
    this.flags.push(...moreFlags);
    await this.stop();
    await this.start();
  }
}
