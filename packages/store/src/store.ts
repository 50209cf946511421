import { accessTablesOn } from "./access/index.ts";
import { alertTablesOn } from "./alerts/index.ts";
import { Attachments } from "./attachments.ts";
import { Audit } from "./audit.ts";
import { Changes } from "./changes.ts";
import { Entries } from "./entries.ts";
import { Events } from "./events.ts";
import { Flows } from "./flows.ts";
import { History } from "./history.ts";
import { JobList } from "./job-list.ts";
import { JobVitals } from "./job-vitals.ts";
import { Jobs } from "./jobs.ts";
import { Logs } from "./logs.ts";
import type { Migration } from "./migrations/index.ts";
import { Nodes } from "./nodes.ts";
import { Queues } from "./queues.ts";
import { Retention } from "./retention.ts";
import { Revisions } from "./revisions.ts";
import { Runs } from "./runs.ts";
import type { Session } from "./session.ts";
import { Spans } from "./spans.ts";
import { Waits } from "./waits.ts";

export function tablesOn(session: Session) {
  return {
    jobs: new Jobs(session),
    jobList: new JobList(session),
    jobVitals: new JobVitals(session),
    revisions: new Revisions(session),
    runs: new Runs(session),
    flows: new Flows(session),
    waits: new Waits(session),
    history: new History(session),
    logs: new Logs(session),
    attachments: new Attachments(session),
    spans: new Spans(session),
    retention: new Retention(session),
    queues: new Queues(session),
    entries: new Entries(session),
    audit: new Audit(session),
    events: new Events(session),
    nodes: new Nodes(session),
    changes: new Changes(session),
    ...accessTablesOn(session),
    ...alertTablesOn(session),
  };
}

export type Tables = ReturnType<typeof tablesOn>;

export interface OpenOptions {
  now: number;
  migrations?: readonly Migration[];
}

export interface TransactionOptions {
  /** If false, the commit does not wait for the disk, so a power cut may undo it. */
  durable?: boolean;
  /** No other transaction runs beside it, on any node. */
  exclusive?: boolean;
}

/** What only a database with several nodes has. */
export interface Sharing {
  /** Calls back with the name of a node that has noted a change. A call may be lost. */
  onNotice(listener: (node: string) => void): void;
  /** Makes sure that notices arrive. Call it again from time to time, since a connection may break. */
  listen(): Promise<void>;
  /** Whether the process that holds a lease still has a connection. */
  isConnected(holder: string): Promise<boolean>;
  /** Cuts a process's connections, and with them its locks. */
  disconnect(holder: string): Promise<void>;
}

/** Its own tables are for reading; changes go through `transact`. */
export interface Store extends Tables {
  /** For reads that may take long. They do not hold up the thread that starts runs. */
  readonly aside: Tables;
  readonly installationId: string;
  /** Stands for this process in a lease. */
  readonly holder: string;
  readonly sharing: Sharing | undefined;
  /** All of `work` or none of it. Inside, use only the tables that are handed in. After a deadlock it runs again. */
  transact<T>(work: (tables: Tables) => Promise<T>, options?: TransactionOptions): Promise<T>;
  /** Moves the write-ahead log into the database, aside. Left to itself, SQLite does that in the middle of a commit. */
  checkpoint(): Promise<void>;
  hasSecrets(): Promise<boolean>;
  close(): Promise<void>;
}

/** The part of a store that is the same on every database. */
export async function storeOver(reads: Session) {
  const tables = tablesOn(reads);
  const installationId = await tables.entries.get("instance", "id");
  if (installationId === undefined) throw new Error("The database has no installation id.");
  return {
    ...tables,
    aside: tables,
    installationId,
    checkpoint: async () => {},
    hasSecrets: async () => (await tables.entries.all("secret")).length > 0,
  };
}
