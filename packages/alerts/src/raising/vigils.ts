import { DAY, parseDuration, SECOND, toInstant } from "@belfry/model";
import type { VigilRow } from "@belfry/store";
import { type AlertParts, BATCH, NEVER } from "../parts.ts";
import { Docket, type RuledJob } from "./docket.ts";

const MOST_NAMES = 1000;
/** After a look at every job, the next waits this many times as long as it took. */
const REST_FACTOR = 20;

/** Alerts or recovers as the job now stands. Answers with its vigil, if it needs one. */
function review(docket: Docket, job: RuledJob, old: VigilRow | undefined, lastSuccess: number | null) {
  const { now } = docket;
  const since = old ? Math.max(old.since, lastSuccess ?? 0) : now;
  const deadlines = job.rules.flatMap((rule) =>
    job.enabled && rule.noSuccessFor !== undefined ? { rule, at: since + parseDuration(rule.noSuccessFor) } : [],
  );
  const passed = deadlines.filter(({ at }) => at <= now);
  const hasSucceeded = since > (old?.since ?? now);
  if (hasSucceeded && passed.length === 0) {
    docket.close(job, "noSuccess", { at: since, runId: null, reason: "It has succeeded again." });
  }
  if (deadlines.length === 0) {
    docket.close(job, "noSuccess");
    return undefined;
  }
  for (const { rule, at } of passed) {
    const last = lastSuccess === null ? "No success is on record." : `The last was at ${toInstant(lastSuccess)}.`;
    const reason = `It has had no success for ${rule.noSuccessFor}. ${last}`;
    docket.open(job, rule, { kind: "noSuccess", at, runId: null, reason }, { isNew: !old?.isOverdue });
  }
  // At least daily, so that a success is seen before it is pruned.
  const dueAt = Math.min(now + DAY, ...deadlines.flatMap(({ at }) => (at > now ? at : [])));
  // Also after a restore, which forgets vigils, an alert that is open must get its recovery.
  const isOverdue = passed.length > 0 || docket.hasOpen(job, "noSuccess");
  return { since, dueAt, isOverdue: isOverdue ? 1 : 0 } as const;
}

/** Watches for `noSuccessFor`. A success writes nothing here: a job's history is read when its time is up. */
export class Vigils {
  readonly #touched = new Set<string>();
  #isAllTouched = true;
  #restUntil = 0;
  #outdated: number[] = [];

  constructor(private readonly parts: AlertParts) {}

  onChange(jobs: readonly string[] | "many"): void {
    if (jobs === "many" || this.#touched.size + jobs.length > MOST_NAMES) this.#isAllTouched = true;
    else for (const name of jobs) this.#touched.add(name);
  }

  async chore(): Promise<number> {
    const { store, clock } = this.parts;
    try {
      if (this.#outdated.length === 0) this.#outdated = await this.#findOutdated();
      const [first] = await store.vigils.next(1);
      const firstDueAt = first?.dueAt ?? NEVER;
      if (this.#outdated.length === 0 && firstDueAt > clock.now()) {
        const restEndsAt = clock.now() + this.#restUntil - clock.elapsed();
        return Math.min(firstDueAt, this.#isAllTouched ? restEndsAt : NEVER);
      }
      const outdated = this.#outdated.splice(0, BATCH);
      await Docket.raise(this.parts, (docket) => this.#review(docket, outdated));
      return 0;
    } catch (error) {
      this.#isAllTouched = true;
      throw error;
    }
  }

  #defaultRules(): string {
    return JSON.stringify(this.parts.engine.settings.get().notify);
  }

  async #findOutdated(): Promise<number[]> {
    const { store, clock } = this.parts;
    const names = [...this.#touched];
    this.#touched.clear();
    const startedAt = clock.elapsed();
    if (!this.#isAllTouched || startedAt < this.#restUntil) {
      return names.length === 0 ? [] : store.vigils.outdated(names, this.#defaultRules());
    }
    this.#isAllTouched = false;
    const outdated = await store.aside.vigils.outdated("all", this.#defaultRules());
    this.#restUntil = clock.elapsed() + Math.max(SECOND, REST_FACTOR * (clock.elapsed() - startedAt));
    return outdated;
  }

  async #review(docket: Docket, outdated: readonly number[]): Promise<void> {
    const { vigils } = docket.tables;
    const due = (await vigils.next(BATCH - outdated.length)).filter(({ dueAt }) => dueAt <= docket.now);
    const jobIds = [...outdated, ...due.map(({ jobId }) => jobId)];
    const defaultRules = this.#defaultRules();
    const jobs = await docket.load(jobIds);
    const old = new Map((await vigils.of(jobIds)).map((vigil) => [vigil.jobId, vigil]));
    const successes = new Map((await vigils.lastSuccesses(jobIds)).map(({ id, at }) => [id, at]));
    const kept = [...jobs.values()].flatMap((job) => {
      const vigil = review(docket, job, old.get(job.id), successes.get(job.id) ?? null);
      return vigil ? { jobId: job.id, ...vigil, rules: job.notify ?? defaultRules } : [];
    });
    await vigils.replace(jobIds, kept);
  }
}
