import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { chownSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { findPostgres } from "../../scripts/postgres.js";
import { freePort } from "./free-port.ts";
import { WatchedProcess } from "./watched-process.ts";

/** PostgreSQL refuses to run as root. */
const NOBODY = { uid: 65534, gid: 65534 };

/** A real server of its own on a free loopback port. With `durable: false` it does not wait for the disk. */
export async function startPostgres({ durable = true, furtherSettings = [] as string[] } = {}) {
  const programs = findPostgres();
  if (!programs) throw new Error('PostgreSQL was not found. "npm test" installs it, or set POSTGRES_BIN.');
  const folder = mkdtempSync(join(tmpdir(), "belfry-postgres-"));
  const account = process.getuid?.() === 0 ? NOBODY : undefined;
  if (account) chownSync(folder, account.uid, account.gid);
  const options = { ...account, cwd: folder };
  const initdb = [
    "--pgdata",
    folder,
    "--username=belfry",
    "--auth=trust",
    "--encoding=UTF8",
    "--no-locale",
    "--no-sync",
  ];
  execFileSync(join(programs, "initdb"), initdb, options);

  const port = await freePort();
  const settings = [
    "listen_addresses=127.0.0.1",
    "unix_socket_directories=",
    `fsync=${durable}`,
    "max_connections=200",
    ...furtherSettings,
  ];
  const command = [join(programs, "postgres"), "-D", folder, "-p", `${port}`, ...settings.flatMap((it) => ["-c", it])];
  let server: WatchedProcess;

  const postgres = {
    url: `postgres://belfry@127.0.0.1:${port}/postgres`,
    /** The process of which all the server's others are children. */
    pid: () => server.pid,
    async start() {
      server = new WatchedProcess(command, options);
      await server.waitForOutput(/ready to accept connections/);
    },
    /** Cuts all connections. With `crash`, it also skips the last checkpoint and must recover at its next start. */
    stop: ({ crash = false } = {}) => server.stop(crash ? "SIGQUIT" : "SIGINT"),
    async dispose() {
      await postgres.stop({ crash: true });
      rmSync(folder, { recursive: true });
    },
  };
  await postgres.start();
  return postgres;
}

export async function queryOnce(url: string, text: string, values: unknown[] = []) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

/** The URL of a new, empty schema on a server. */
export async function emptySchema(serverUrl: string): Promise<string> {
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  await queryOnce(serverUrl, `create schema ${name}`);
  return `${serverUrl}?options=${encodeURIComponent(`-c search_path=${name}`)}`;
}
