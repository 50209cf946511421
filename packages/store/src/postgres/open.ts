import { randomUUID } from "node:crypto";
import { MIGRATIONS, refuseNewerFormat } from "../migrations/index.ts";
import { type OpenOptions, type Store, storeOver, tablesOn } from "../store.ts";
import { Connections } from "./connections.ts";
import { formatOf, migrate } from "./migrate.ts";
import { postgresSession } from "./session.ts";
import { PostgresSharing } from "./sharing.ts";
import { inTransaction } from "./transactions.ts";

export async function openPostgresStore(url: string, { now, migrations = MIGRATIONS }: OpenOptions): Promise<Store> {
  const holder = randomUUID();
  const connections = await Connections.to(url, holder);
  const { address, pool } = connections;
  const sharing = new PostgresSharing(connections);
  try {
    await inTransaction(connections, (execute) => migrate(execute, address, migrations, now), { exclusive: true });
    return {
      ...(await storeOver(postgresSession(connections.executeOn()))),
      holder,
      sharing,
      transact: (work, options) =>
        inTransaction(
          connections,
          async (execute) => {
            // During an upgrade, a newer node may migrate the database under this one.
            refuseNewerFormat(address, await formatOf(execute), migrations);
            return work(tablesOn(postgresSession(execute)));
          },
          options,
        ),
      async close() {
        if (!pool.ending) await Promise.all([pool.end(), sharing.close()]);
      },
    };
  } catch (error) {
    await pool.end();
    throw error;
  }
}
