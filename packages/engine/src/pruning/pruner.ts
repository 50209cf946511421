import { setImmediate as nextTurn } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { HOUR, isFailure, MINUTE, messageOf, parseDuration, type Settings } from "@belfry/model";
import type { Tables } from "@belfry/store";
import type { Step } from "../ledger.ts";
import type { Parts } from "../parts.ts";
import { surplusRuns } from "./surplus.ts";

const EVERY_MS = MINUTE;
/** Between the primary's full sweeps, only the jobs that have gained records are counted. */
const FULL_SWEEP_EVERY_MS = HOUR;
/** Counting reads the index entry of every kept run, thousands for each job. */
const JOBS_PER_READ = 20;
/** Jobs with so few runs are passed over many at a time, so that a sweep of an idle server costs next to nothing. */
const FEW_RUNS = 50;
const JOBS_PER_GLANCE = 500;
const RUNS_PER_BATCH = 400;
/** Well before the write-ahead log is full, when a commit would stop the scheduling thread to empty it. */
const RUNS_PER_CHECKPOINT = 8000;
const LOG_BYTES_PER_BATCH = 8 * 1024 * 1024;

/** Removes the history that is no longer kept, a few milliseconds at a time, so that no slot waits for it. */
export class Pruner {
  private cancelTimer = () => {};
  private sweeping: Promise<void> = Promise.resolve();
  private isStopped = false;
  private removedSinceCheckpoint = 0;
  private lastFullSweep: { at: number; settings: Settings } | undefined;

  /** The jobs that may have gained records since the last sweep. */
  private readonly touchedNames = new Set<string>();

  constructor(private readonly parts: Parts) {
    parts.ledger.onChange(({ jobs, runs }) => {
      if (jobs !== "many" && runs.length > 0) for (const name of jobs) this.touchedNames.add(name);
    });
  }

  start(): void {
    this.cancelTimer = this.parts.clock.after(EVERY_MS, () => {
      this.sweeping = this.sweep()
        .catch((error) => this.parts.journal.warn(`Old runs could not be removed: ${messageOf(error)}`))
        .then(() => (this.isStopped ? undefined : this.start()));
    });
  }

  async stop(): Promise<void> {
    this.isStopped = true;
    this.cancelTimer();
    await this.sweeping;
  }

  private async sweep(): Promise<void> {
    const { clock, instance, store } = this.parts;
    const { settings } = instance.current;
    const grown = [...this.touchedNames];
    this.touchedNames.clear();

    const last = this.lastFullSweep;
    const isPrimary = instance.current.roster.get(this.parts.node)?.isPrimary;
    // Left by a restore, or by two nodes that ended a flow's last runs at once.
    if (isPrimary) await this.parts.ledger.commit((step) => this.parts.chains.breakStrandedJoins(step));
    if (!isPrimary || (last?.settings === settings && clock.elapsed() - last.at < FULL_SWEEP_EVERY_MS)) {
      for (let start = 0; start < grown.length && this.goesOnWith(settings); start += JOBS_PER_READ) {
        await this.removeSurplus(await store.jobs.byNames(grown.slice(start, start + JOBS_PER_READ)), settings);
      }
      return;
    }
    await this.removeOld(settings);
    // A join is kept while its flow could still be resumed.
    await this.removeOlderThan(settings, "keepFailuresFor", ({ flows }, before) =>
      flows.removeOldJoins(before, RUNS_PER_BATCH),
    );
    await this.removeOlderThan(settings, "keepAuditFor", ({ audit }, before) =>
      audit.removeOld(before, RUNS_PER_BATCH),
    );
    await this.sweepAllJobs(settings);
    this.lastFullSweep = { at: clock.elapsed(), settings };
  }

  /** Whoever sees a mistyped limit at work and puts it right must not go on losing history to it. */
  private goesOnWith(settings: Settings): boolean {
    return !this.isStopped && isDeepStrictEqual(settings, this.parts.instance.current.settings);
  }

  /** Asks in the transaction, since a change of the settings may be ahead of it in line. */
  private commitUnder<Result>(settings: Settings, remove: (step: Step) => Promise<Result>) {
    const ifStillWanted = async (step: Step) => (this.goesOnWith(settings) ? remove(step) : undefined);
    return this.parts.ledger.commit(ifStillWanted, { durable: false });
  }

  private async removeOlderThan(
    settings: Settings,
    age: "keepFailuresFor" | "keepAuditFor",
    removeSome: (tables: Tables, before: number) => Promise<number>,
  ): Promise<void> {
    const remove = ({ tables, now }: Step) => removeSome(tables, now - parseDuration(settings[age]));
    while (await this.commitUnder(settings, remove)) await nextTurn();
  }

  private async sweepAllJobs(settings: Settings): Promise<void> {
    const { store, ledger } = this.parts;
    const lastId = await store.retention.lastJobId();
    const few = Math.min(FEW_RUNS, settings.keepRuns, settings.keepFailures);
    for (let afterId = 0; afterId < lastId && this.goesOnWith(settings); afterId += JOBS_PER_GLANCE) {
      const jobs = await store.retention.worthSweeping(afterId, afterId + JOBS_PER_GLANCE, few);
      await this.removeSurplus(jobs, settings);
      const deleted = jobs.filter((job) => job.deleted).map((job) => job.id);
      if (deleted.length > 0) {
        await this.commitUnder(settings, ({ tables, now }) =>
          tables.retention.removeDeletedJobs(deleted, now - parseDuration(settings.keepRunsFor)),
        );
      }
      await nextTurn();
    }
    await ledger.commit(({ tables, now }) => tables.signIns.removeExpired(now));
  }

  private async removeSurplus(jobs: readonly { id: number }[], settings: Settings): Promise<void> {
    for (let start = 0; start < jobs.length; start += JOBS_PER_READ) {
      const jobIds = jobs.slice(start, start + JOBS_PER_READ).map((job) => job.id);
      for await (const seqs of surplusRuns(this.parts.store.retention, jobIds, settings)) {
        await this.remove(seqs, settings);
        if (!this.goesOnWith(settings)) return;
      }
    }
  }

  private async removeOld(settings: Settings): Promise<void> {
    const now = this.parts.clock.now();
    const runsBefore = now - parseDuration(settings.keepRunsFor);
    const failuresBefore = now - parseDuration(settings.keepFailuresFor);
    for (let afterSeq = 0; this.goesOnWith(settings);) {
      const runs = await this.parts.store.retention.oldest(afterSeq, RUNS_PER_BATCH);
      // Runs are in the order of their making, so after a whole batch of young ones there is no old one.
      if (!runs.some(({ dueAt }) => dueAt < Math.max(runsBefore, failuresBefore))) return;
      const old = runs.filter(
        ({ status, finishedAt, isLatest }) =>
          finishedAt !== null && !isLatest && finishedAt < (isFailure(status) ? failuresBefore : runsBefore),
      );
      await this.remove(
        old.map((run) => run.seq),
        settings,
      );
      await nextTurn();
      afterSeq = runs.at(-1)?.seq ?? afterSeq;
    }
  }

  private async remove(seqs: readonly number[], settings: Settings): Promise<void> {
    for (let [done, size] = [0, RUNS_PER_BATCH]; done < seqs.length; await nextTurn()) {
      const batch = seqs.slice(done, done + size);
      const removed = await this.commitUnder(settings, ({ tables }) => removeFirstOf(batch, tables));
      if (!removed) return;
      done += removed;
      // Where the logs are large, weighing a whole batch for each few that go would take longer than removing them.
      size = Math.min(RUNS_PER_BATCH, 2 * removed);
      this.removedSinceCheckpoint += removed;
      if (this.removedSinceCheckpoint < RUNS_PER_CHECKPOINT) continue;
      this.removedSinceCheckpoint = 0;
      await this.parts.store.checkpoint();
    }
  }
}

/** As many as one transaction can free in good time, and at least one. Answers with their number. */
async function removeFirstOf(seqs: readonly number[], { retention }: Tables): Promise<number> {
  const sizes = new Map((await retention.logBytes(seqs)).map((log) => [log.runSeq, log.bytes]));
  const batch: number[] = [];
  let bytes = 0;
  for (const seq of seqs) {
    batch.push(seq);
    bytes += sizes.get(seq) ?? 0;
    if (bytes >= LOG_BYTES_PER_BATCH) break;
  }
  await retention.removeRuns(batch);
  return batch.length;
}
