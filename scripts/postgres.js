import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { findProgram } from "./find-program.js";
import { fail, run, say } from "./workspace.js";

const DEBIAN_FOLDER = "/usr/lib/postgresql";

/** The folder of PostgreSQL's server programs: `POSTGRES_BIN`, else Debian's newest, else wherever PATH finds initdb. */
export function findPostgres() {
  if (process.env.POSTGRES_BIN) return process.env.POSTGRES_BIN;
  const versions = existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER).sort((a, b) => Number(b) - Number(a)) : [];
  const initdb = [...versions.map((version) => join(DEBIAN_FOLDER, version, "bin/initdb")), findProgram("initdb")];
  return initdb
    .filter((path) => path !== undefined)
    .filter(existsSync)
    .map(dirname)[0];
}

export function installPostgresIfMissing() {
  if (findPostgres()) return;
  if (!findProgram("apt-get") || process.getuid?.() !== 0) {
    fail(
      "The tests need PostgreSQL's server programs, and none were found. Install them " +
        '("sudo apt-get install postgresql", "brew install postgresql"), or set POSTGRES_BIN to the folder of initdb.',
    );
  }
  say("The tests need PostgreSQL and none was found. Installing the system's package.");
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  run("apt-get", ["update"], { env });
  run("apt-get", ["install", "--yes", "--no-install-recommends", "postgresql"], { env });
}
