import { messageOf, Refusal, SECOND } from "@belfry/model";
import type pg from "pg";
import type { Execute } from "../query-builder.ts";

/** Classes of SQLSTATE that are about the server or the connection rather than about a query. */
const OPERATIONAL = /^(08|25006|25P03|28|3D|3F|42501|53|55P03|57|58)/;
const INT8 = 20;
const NUMERIC = 1700;

export const applicationName = (holder: string) => `belfry ${holder}`;

const SESSION_SETTINGS = [
  // A node that freezes inside a transaction gives up its locks before anybody has to wait for its lease.
  "set idle_in_transaction_session_timeout = '5s'",
  "set default_transaction_isolation = 'read committed'",
  // Every query here is small, or a batch of look-ups by key: compiling it or walking a table never pays.
  "set jit = off",
  "set enable_seqscan = off",
  // A bitmap scan does not mark dead index entries, so the few live runs would hide among ever more finished ones.
  "set enable_bitmapscan = off",
];

/** The connections of one process to PostgreSQL. */
export class Connections {
  readonly pool: pg.Pool;
  /** Where the database is, without the password. */
  readonly address: string;
  private readonly config: pg.ClientConfig;

  /** The client library is loaded only now, so a server on SQLite never pays for it. */
  static async to(url: string, holder: string): Promise<Connections> {
    return new Connections((await import("pg")).default, url, holder);
  }

  private constructor(
    private readonly library: typeof pg,
    url: string,
    private readonly holder: string,
  ) {
    if (!/^postgres(ql)?:\/\//.test(url) || !URL.canParse(url.replace(/@(?=\/)/, "@localhost"))) {
      throw new Refusal(
        "invalid",
        "The database URL cannot be read. Write it as postgres://USER:PASSWORD@HOST:5432/DATABASE, with special characters percent-encoded.",
      );
    }
    this.config = {
      connectionString: url,
      keepAlive: true,
      connectionTimeoutMillis: 5 * SECOND,
      query_timeout: 60 * SECOND,
      types: {
        getTypeParser: (type: number) =>
          type === INT8 || type === NUMERIC ? Number : library.types.getTypeParser(type),
      },
    };
    const { host, port, database } = new library.Client(this.config);
    this.address = `${host}:${port}/${database}`;
    this.pool = new library.Pool({ ...this.config, onConnect: (client) => this.setUp(client) });
    // A connection that breaks while idle is replaced when it is next needed; one in use fails its query.
    this.pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  }

  /** Runs queries on one connection, or on whichever is free. */
  executeOn(client: Pick<pg.ClientBase, "query"> | pg.Pool = this.pool): Execute {
    return async (text, parameters) => {
      const result: pg.QueryResult | pg.QueryResult[] = await this.explained(
        client.query(text, parameters as unknown[]),
      );
      return [result].flat().at(-1)?.rows ?? [];
    };
  }

  take(): Promise<pg.PoolClient> {
    return this.explained(this.pool.connect());
  }

  /** A connection outside the pool. */
  async dedicated(): Promise<pg.Client> {
    const client = new this.library.Client(this.config).on("error", () => {});
    await this.explained(client.connect().then(() => this.setUp(client)));
    return client;
  }

  isDeadlock(error: unknown): boolean {
    return error instanceof this.library.DatabaseError && error.code === "40P01";
  }

  private async setUp(client: pg.ClientBase): Promise<void> {
    await client.query([...SESSION_SETTINGS, `set application_name = '${applicationName(this.holder)}'`].join(";"));
  }

  private async explained<T>(operation: Promise<T>): Promise<T> {
    try {
      return await operation;
    } catch (error) {
      if (error instanceof this.library.DatabaseError && !OPERATIONAL.test(error.code ?? "")) throw error;
      const first = error instanceof AggregateError ? error.errors[0] : error;
      const cause = first?.code === "ECONNREFUSED" ? "nothing is listening there" : messageOf(first);
      throw new Refusal("unavailable", `PostgreSQL at ${this.address} cannot be used: ${cause}.`);
    }
  }
}
