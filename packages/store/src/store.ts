import { Entries } from "./entries.ts";
import { History } from "./history.ts";
import { JobList } from "./job-list.ts";
import { Jobs } from "./jobs.ts";
import { Logs } from "./logs.ts";
import { Queues } from "./queues.ts";
import { Retention } from "./retention.ts";
import { Revisions } from "./revisions.ts";
import { Runs } from "./runs.ts";
import type { Session } from "./session.ts";
import { SignIns } from "./sign-ins.ts";

export function tablesOn(session: Session) {
  return {
    jobs: new Jobs(session),
    jobList: new JobList(session),
    revisions: new Revisions(session),
    runs: new Runs(session),
    history: new History(session),
    logs: new Logs(session),
    retention: new Retention(session),
    queues: new Queues(session),
    entries: new Entries(session),
    signIns: new SignIns(session),
  };
}

export type Tables = ReturnType<typeof tablesOn>;

export interface Store extends Tables {
  readonly installationId: string;
  /**
   * All of `work` or none of it. Inside, use only the tables that are handed in.
   * With `durable: false` the commit does not wait for the disk, so a power cut may undo it.
   */
  transact<T>(work: (tables: Tables) => Promise<T>, options?: { durable: boolean }): Promise<T>;
  hasSecrets(): Promise<boolean>;
  close(): Promise<void>;
}
