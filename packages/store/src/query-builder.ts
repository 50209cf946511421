import { type DatabaseConnection, type Dialect, DummyDriver, Kysely } from "kysely";
import type { Schema } from "./rows.ts";

export type Execute = (text: string, parameters: readonly unknown[]) => Promise<unknown[]>;

function unused(): never {
  throw new Error("The store uses Kysely only to build queries.");
}

/** Kysely builds and types the queries; connections and transactions are each database's own business. */
export function queryBuilderOver(
  dialect: Pick<Dialect, "createAdapter" | "createQueryCompiler">,
  execute: Execute,
): Kysely<Schema> {
  const connection: DatabaseConnection = {
    executeQuery: async <Row>(query: { sql: string; parameters: readonly unknown[] }) => ({
      rows: (await execute(query.sql, query.parameters)) as Row[],
    }),
    streamQuery: unused,
  };
  const driver = Object.assign(new DummyDriver(), {
    acquireConnection: async () => connection,
    beginTransaction: unused,
  });
  return new Kysely({ dialect: { ...dialect, createDriver: () => driver, createIntrospector: unused } });
}
