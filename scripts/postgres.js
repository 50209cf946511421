import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { findProgram } from "./find-program.js";
import { installSystemPackage } from "./system-package.js";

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
  if (!findPostgres()) installSystemPackage("postgresql", "set POSTGRES_BIN to the folder of initdb");
}
