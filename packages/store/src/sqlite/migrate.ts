import { randomUUID } from "node:crypto";
import type BetterSqlite3 from "better-sqlite3";
import { type Migration, refuseNewerFormat } from "../migrations/index.ts";
import { copyDatabase } from "./backup.ts";
import { APPLICATION_ID, refuseForeign } from "./signature.ts";

const TYPES = { rowNumber: "integer", name: "text", numbering: () => "" };

export function migrate(sqlite: BetterSqlite3.Database, migrations: readonly Migration[], now: number): void {
  const version = sqlite.pragma("user_version", { simple: true }) as number;
  const isEmpty = sqlite.prepare("select count(*) from sqlite_schema").pluck().get() === 0;
  if (!isEmpty) refuseForeign(sqlite);
  refuseNewerFormat(sqlite.name, version, migrations);
  if (version === migrations.length) return;
  if (!isEmpty) copyDatabase(sqlite, `${sqlite.name}.format-${version}.bak`);

  const upgrade = sqlite.transaction(() => {
    for (const migration of migrations.slice(version)) sqlite.exec(migration(TYPES));
    sqlite.pragma(`application_id = ${APPLICATION_ID}`);
    sqlite.pragma(`user_version = ${migrations.length}`);
    if (isEmpty) sqlite.prepare(`insert into "entries" values ('instance', 'id', ?, ?)`).run(randomUUID(), now);
  });
  upgrade.immediate();
}
