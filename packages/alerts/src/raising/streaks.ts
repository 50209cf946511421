import { isOn, plural } from "@belfry/model";
import type { EventRow, StreakRow, WatchedRun } from "@belfry/store";
import type { Docket, RuledJob } from "./docket.ts";

/** Counts failures in a row. One succeeded run ends no streak: its whole firing must have ended without a failure. */
export class Streaks {
  private constructor(
    private readonly docket: Docket,
    private readonly streaks: Map<number, StreakRow>,
    private readonly outcomes: ReadonlyMap<number | null, string>,
    /** Those of the events and of the streaks. */
    readonly runs: ReadonlyMap<number | null, WatchedRun>,
  ) {}

  static async load(docket: Docket, jobIds: readonly number[], events: readonly EventRow[]): Promise<Streaks> {
    const { tables } = docket;
    const streaks = await tables.streaks.of(jobIds);
    const successes = events.flatMap(({ kind, runSeq }) => (kind === "succeeded" ? (runSeq ?? []) : []));
    const goodRuns = [...successes, ...streaks.flatMap(({ goodRun }) => goodRun ?? [])];
    const others = [...events.map(({ runSeq }) => runSeq), ...streaks.map(({ failedRun }) => failedRun)];
    const firings = await tables.streaks.firingsOf(goodRuns);
    const runs = await tables.watched.runs([...goodRuns, ...others.filter((seq) => seq !== null)]);
    return new Streaks(
      docket,
      new Map(streaks.map((streak) => [streak.jobId, streak])),
      new Map(firings.map(({ seq, outcome }) => [seq, outcome])),
      new Map(runs.map((run) => [run.seq, run])),
    );
  }

  failed(job: RuledJob, { runSeq, firing }: EventRow): void {
    const goodFiring = this.streaks.get(job.id)?.goodFiring ?? null;
    if (goodFiring !== null && goodFiring < (firing ?? 0)) this.#settle(job);
    const { failures = 0, remind = 0 } = this.streaks.get(job.id) ?? {};
    const streak = { jobId: job.id, failures: failures + 1, failedRun: runSeq, goodRun: null, goodFiring: null };
    this.streaks.set(job.id, { ...streak, remind: 0 });
    this.#tell(job, streak, remind === 1);
  }

  succeeded(job: RuledJob, { runSeq, firing }: EventRow): void {
    const streak = this.streaks.get(job.id);
    if (streak) this.streaks.set(job.id, { ...streak, goodRun: runSeq, goodFiring: firing });
  }

  /** After the events. Answers with the streaks that go on. */
  conclude(jobs: Iterable<RuledJob>): StreakRow[] {
    return [...jobs].flatMap((job) => {
      this.#settle(job);
      const streak = this.streaks.get(job.id);
      if (streak?.remind && streak.goodRun === null && job.enabled) this.#tell(job, streak, true);
      return streak ? { ...streak, remind: 0 } : [];
    });
  }

  #settle(job: RuledJob): void {
    const streak = this.streaks.get(job.id);
    if (!streak || streak.goodRun === null) return;
    const outcome = this.outcomes.get(streak.goodRun);
    if (outcome === "failed") this.streaks.set(job.id, { ...streak, goodRun: null, goodFiring: null });
    if (outcome === "failed" || outcome === "underWay") return;
    this.streaks.delete(job.id);
    const reason = `It succeeded after ${plural(streak.failures, "failure")}.`;
    this.docket.close(job, "all", { ...this.#about(streak.goodRun), reason });
  }

  #tell(job: RuledJob, { failures, failedRun }: Pick<StreakRow, "failures" | "failedRun">, remind: boolean): void {
    const count = failures > 1 ? `It has failed ${plural(failures, "time")} in a row. ` : "";
    const why = this.runs.get(failedRun)?.reason ?? "The run failed.";
    const reason = `${remind ? "The snooze is over. " : ""}${count}${why}`;
    for (const rule of job.rules) {
      const { afterFailures = 1 } = rule;
      if (!isOn(rule, "failure") || failures < afterFailures) continue;
      const isNew = failures === afterFailures && !remind;
      this.docket.open(job, rule, { kind: "failing", ...this.#about(failedRun), reason }, { isNew, remind });
    }
  }

  #about(runSeq: number | null) {
    const run = this.runs.get(runSeq);
    return { at: run?.finishedAt ?? this.docket.now, runId: run?.id ?? null };
  }
}
