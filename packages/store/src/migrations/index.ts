import { firstTables } from "./001-first-tables.ts";

/** Takes the database's type for a numbered row, and gives SQL. */
export type Migration = (rowNumber: string) => string;

/** A database's version is how many of these it has had. A released one never changes. */
export const MIGRATIONS: readonly Migration[] = [firstTables];
