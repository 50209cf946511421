import { Refusal } from "@belfry/model";
import type BetterSqlite3 from "better-sqlite3";

/** "Blfr", in the header field that SQLite keeps for telling whose file this is. */
export const APPLICATION_ID = 0x426c6672;

export function refuseForeign(sqlite: BetterSqlite3.Database): void {
  if (sqlite.pragma("application_id", { simple: true }) !== APPLICATION_ID) {
    throw new Refusal("invalid", `${sqlite.name} is not a Belfry database.`);
  }
}
