import { formatDuration, type Notify, parseDuration, SECOND } from "@belfry/model";
import type { WatchedRun } from "@belfry/store";
import { type AlertParts, BATCH, NEVER } from "../parts.ts";
import { Docket, type RuledJob, rulesIn } from "./docket.ts";

export function tellIfTooLong(docket: Docket, job: RuledJob, { id, startedAt, finishedAt }: WatchedRun): void {
  const at = finishedAt ?? docket.now;
  const tookMs = at - (startedAt ?? at);
  for (const rule of job.rules) {
    if (rule.longerThan === undefined || tookMs <= parseDuration(rule.longerThan)) continue;
    const reason =
      finishedAt === null
        ? `The run has not ended after ${rule.longerThan}.`
        : `The run took ${formatDuration(tookMs)}, which is longer than ${rule.longerThan}.`;
    docket.tell(job, rule, { kind: "tooLong", at, runId: id, reason }, id);
  }
}

const limitsIn = (rules: readonly Notify[]) =>
  rules.flatMap(({ longerThan }) => (longerThan === undefined ? [] : parseDuration(longerThan)));

/** Finds the runs that have passed a `longerThan` while they are still under way. */
export class LongRuns {
  #lookAt = 0;
  #restMs = SECOND;
  #found: { seq: number; jobId: number }[] = [];
  /** How many of its limits each run had passed at the last look. It only saves work: no route is told twice. */
  #passed = new Map<number, number>();

  constructor(private readonly parts: AlertParts) {}

  onChange(): void {
    this.#lookAt = Math.min(this.#lookAt, this.parts.clock.now() + this.#restMs);
  }

  async chore(): Promise<number> {
    if (this.#found.length === 0 && this.parts.clock.now() >= this.#lookAt) await this.#look();
    if (this.#found.length === 0) return this.#lookAt;
    const batch = this.#found.slice(0, BATCH);
    await Docket.raise(this.parts, async (docket) => {
      const jobs = await docket.load(batch.map(({ jobId }) => jobId));
      const runs = new Map((await docket.tables.watched.runs(batch.map(({ seq }) => seq))).map((it) => [it.seq, it]));
      for (const { seq, jobId } of batch) {
        const [job, run] = [jobs.get(jobId), runs.get(seq)];
        if (job && run) tellIfTooLong(docket, job, run);
      }
    });
    this.#found.splice(0, BATCH);
    return 0;
  }

  async #look(): Promise<void> {
    const { store, engine, clock } = this.parts;
    const defaults = engine.settings.get().notify;
    this.#lookAt = NEVER;
    const runs = await store.watched.timedRuns(JSON.stringify(defaults)).catch((error) => {
      this.onChange();
      throw error;
    });
    const now = clock.now();
    // The more runs there are to read, the less often.
    this.#restMs = Math.max(SECOND, runs.length);
    const limitsByRules = new Map<string | null, number[]>();
    const passed = new Map<number, number>();
    for (const run of runs) {
      const limits = limitsByRules.get(run.notify) ?? limitsIn(rulesIn(run.notify, defaults));
      limitsByRules.set(run.notify, limits);
      const ahead = limits.map((limit) => (run.startedAt ?? now) + limit + 1).filter((deadline) => deadline > now);
      passed.set(run.seq, limits.length - ahead.length);
      if (limits.length - ahead.length > (this.#passed.get(run.seq) ?? 0)) this.#found.push(run);
      this.#lookAt = Math.min(this.#lookAt, Math.max(Math.min(...ahead), now + this.#restMs));
    }
    this.#passed = passed;
  }
}
