import { cpSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Database from "better-sqlite3";
import type { BelfryProcess } from "../../support/belfry-process.ts";

/** SQLite's own verdict, `ok` if all is well, on a copy that is taken while the server is frozen. */
export function integrityOf(belfry: BelfryProcess, dataDir = belfry.dataDir): unknown {
  const copy = mkdtempSync(join(tmpdir(), "belfry-copy-"));
  belfry.process.signal("SIGSTOP");
  try {
    for (const name of readdirSync(dataDir).filter((name) => /^belfry\.db(-wal)?$/.test(name))) {
      cpSync(join(dataDir, name), join(copy, name));
    }
    const database = new Database(join(copy, "belfry.db"), { fileMustExist: true });
    const verdict = database.pragma("integrity_check", { simple: true });
    database.close();
    return verdict;
  } finally {
    belfry.process.signal("SIGCONT");
    rmSync(copy, { recursive: true });
  }
}
