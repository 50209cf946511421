import { Refusal } from "@belfry/model";
import { firstTables } from "./001-first-tables.ts";
import { sourcesAndAttachments } from "./002-sources-and-attachments.ts";
import { audit } from "./003-audit.ts";
import { events } from "./004-events.ts";
import { alerts } from "./005-alerts.ts";
import { users } from "./006-users.ts";
import { prunedSuccess } from "./007-pruned-success.ts";
import { followers } from "./008-followers.ts";
import { pendingRuns } from "./009-pending-runs.ts";

/** The column types that the databases spell differently. */
interface ColumnTypes {
  rowNumber: string;
  /** Text that sorts by its bytes, whatever the database's locale. */
  name: string;
  /** What a table needs for `reserveNumbers`. */
  numbering(table: string): string;
}

export type Migration = (types: ColumnTypes) => string;

/** A database's version is how many of these it has had. A released one never changes. */
export const MIGRATIONS: readonly Migration[] = [
  firstTables,
  sourcesAndAttachments,
  audit,
  events,
  alerts,
  users,
  prunedSuccess,
  followers,
  pendingRuns,
];

export function refuseNewerFormat(database: string, format: number, migrations: readonly Migration[]): void {
  if (format <= migrations.length) return;
  throw new Refusal(
    "unavailable",
    `${database} was written by a newer Belfry: its format is ${format}, and this one reads up to ${migrations.length}. ` +
      "Upgrade Belfry, or restore a backup from before the upgrade.",
  );
}
