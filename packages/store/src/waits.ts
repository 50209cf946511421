import { sql } from "kysely";
import type { RunRow } from "./rows.ts";
import { type NamedRun, selectNamedRuns } from "./run-queries.ts";
import type { Session } from "./session.ts";

/** Runs that wait for a callback, a ping or an approval. They are rows and nothing more, on no node. */
export class Waits {
  constructor(private readonly session: Session) {}

  begin(runs: Pick<RunRow, "seq" | "waitsFor" | "wakeAt" | "reason" | "statusCode">[]): Promise<void> {
    return this.session.updateRows(
      "runs",
      "seq",
      runs.map((run) => ({ ...run, status: "waiting" as const })),
    );
  }

  /** Clears what belonged to the wait, before the attempt is settled. */
  end(seqs: readonly number[]): Promise<void> {
    return this.session.updateRows(
      "runs",
      "seq",
      seqs.map((seq) => ({ seq, wakeAt: null, inbox: null, progress: null })),
    );
  }

  takeOverdue(now: number, limit: number): Promise<NamedRun[]> {
    const overdue = selectNamedRuns(this.session).where("wakeAt", "<=", now).where("status", "=", sql.lit("waiting"));
    return overdue.orderBy("wakeAt").limit(limit).modifyEnd(this.session.locks.skipping).execute();
  }

  noteAnswered(seq: number, attempt: number): Promise<void> {
    return this.session.updateRows("runs", "seq", [{ seq, answeredAttempt: attempt }]);
  }

  setInbox(seq: number, inbox: string | null): Promise<void> {
    return this.session.updateRows("runs", "seq", [{ seq, inbox }]);
  }

  setProgress(seq: number, progress: string): Promise<void> {
    return this.session.updateRows("runs", "seq", [{ seq, progress }]);
  }

  /** Answers with the ping that was kept for the job before. */
  async swapEarlyPing(jobId: number, ping: string | null): Promise<string | null> {
    const job = this.session.db.selectFrom("jobs").select("earlyPing").where("id", "=", jobId);
    const { earlyPing } = await job.executeTakeFirstOrThrow();
    if (earlyPing !== ping) await this.session.updateRows("jobs", "id", [{ id: jobId, earlyPing: ping }]);
    return earlyPing;
  }
}
