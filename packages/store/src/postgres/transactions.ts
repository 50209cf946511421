import { Refusal } from "@belfry/model";
import type { Execute } from "../query-builder.ts";
import type { TransactionOptions } from "../store.ts";
import type { Connections } from "./connections.ts";

/** "Blfr" and the schema, so that installations in one database do not wait for each other. */
const INSTALLATION_LOCK = `${0x426c6672}, hashtext(current_schema())`;
const DEADLOCK_TRIES = 5;

/**
 * Every transaction holds the installation's lock: shared as a rule, so that nodes work side by side on rows that
 * they have locked, and exclusive for a change to what all of them rely on.
 */
export async function inTransaction<T>(
  connections: Connections,
  work: (execute: Execute) => Promise<T>,
  { durable = true, exclusive = false }: TransactionOptions = {},
): Promise<T> {
  const begin = [
    "begin",
    ...(durable ? [] : ["set local synchronous_commit = off"]),
    `select pg_advisory_xact_lock${exclusive ? "" : "_shared"}(${INSTALLATION_LOCK})`,
  ];
  for (let tries = 1; ; tries++) {
    const client = await connections.take();
    const execute = connections.executeOn(client);
    try {
      await execute(begin.join(";"), []);
      const result = await work(execute);
      await execute("commit", []);
      client.release();
      return result;
    } catch (error) {
      // A connection that cannot even roll back is thrown away, which rolls back too.
      await execute("rollback", []).then(
        () => client.release(),
        () => client.release(true),
      );
      if (!connections.isDeadlock(error)) throw error;
      if (tries === DEADLOCK_TRIES) throw new Refusal("unavailable", "A transaction lost one deadlock after another.");
    }
  }
}
