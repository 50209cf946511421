import { messageOf, type Performer, Refusal, type SavedJob } from "@belfry/model";
import type { JobRow, RevisionRow, Tables } from "@belfry/store";
import type { Instance } from "../instance/instance.ts";
import { makePlan, type Plan, type ScheduledPlan } from "./plan.ts";
import { Recent } from "./recent.ts";
import { Timetables } from "./timetables.ts";

/** Stands for a stored job that cannot be read, so that it fails alone. */
export class Unreadable {
  readonly reason: string;

  constructor(error: unknown) {
    this.reason = `The job cannot be read: ${messageOf(error)}`;
  }
}

type JobRevision = Pick<JobRow, "id" | "revision">;

type RunRevision = Pick<RevisionRow, "jobId" | "revision">;

interface Cached {
  revision: number;
  plan: Plan & Partial<ScheduledPlan>;
}

const hasTimetable = (plan: Cached["plan"]): plan is ScheduledPlan => plan.timetable !== undefined;

/** Plans for stored revisions. Only those in use are in memory, one for each job. */
export class Plans {
  private cached = new Recent<number, Cached>();
  private sharedTimetables: Timetables;

  constructor(
    private readonly performer: Performer,
    private readonly instance: Instance,
  ) {
    this.sharedTimetables = new Timetables(instance.current.exceptions);
  }

  get timetables(): Timetables {
    this.followCalendars();
    return this.sharedTimetables;
  }

  /** The plans of the jobs' current revisions, in the jobs' order. */
  async current(tables: Tables, jobs: readonly JobRevision[]): Promise<(ScheduledPlan | Unreadable)[]> {
    this.followCalendars();
    const wanted = jobs.map(({ id, revision }) => ({ jobId: id, revision }));
    return (await this.ofRuns(tables, wanted)).map((plan) =>
      plan instanceof Unreadable ? plan : this.scheduled(plan),
    );
  }

  /** The plan of one job that a person asks to run. */
  async require(tables: Tables, job: JobRevision): Promise<ScheduledPlan> {
    const [plan = new Unreadable("it has no revision")] = await this.current(tables, [job]);
    if (plan instanceof Unreadable) throw new Refusal("conflict", `${plan.reason} Save it again.`);
    return plan;
  }

  /** The plans that runs were made under. Their schedules are not read: their calendars may be gone by now. */
  async ofRuns(tables: Tables, runs: readonly RunRevision[]): Promise<(Plan | Unreadable)[]> {
    const known = runs.map((run) => this.known(run));
    const missing = runs.filter((_, index) => !known[index]).map((run) => run.jobId);
    const latest = new Map(
      (missing.length > 0 ? await tables.revisions.current(missing) : []).map((row) => [row.jobId, row]),
    );
    const plans: (Plan | Unreadable)[] = [];
    for (const [index, run] of runs.entries()) {
      const row = latest.get(run.jobId);
      plans.push(
        known[index] ??
          this.known(run) ??
          this.read(row?.revision === run.revision ? row : await tables.revisions.get(run.jobId, run.revision)),
      );
    }
    return plans;
  }

  async ofRun(tables: Tables, run: RunRevision): Promise<Plan | Unreadable> {
    return this.known(run) ?? this.read(await tables.revisions.get(run.jobId, run.revision));
  }

  async requireOfRun(tables: Tables, run: RunRevision): Promise<Plan> {
    const plan = await this.ofRun(tables, run);
    if (plan instanceof Unreadable) throw new Refusal("conflict", plan.reason);
    return plan;
  }

  forget(revisions: readonly RunRevision[]): void {
    for (const { jobId } of revisions) this.cached.delete(jobId);
  }

  forgetUnused(): void {
    this.cached.turn();
    this.sharedTimetables.forgetUnused();
  }

  private followCalendars(): void {
    const { exceptions } = this.instance.current;
    if (this.sharedTimetables.calendars === exceptions) return;
    this.sharedTimetables = new Timetables(exceptions);
    this.cached = new Recent();
  }

  private known({ jobId, revision }: RunRevision): Plan | undefined {
    const cached = this.cached.get(jobId);
    return cached?.revision === revision ? cached.plan : undefined;
  }

  private read(row: RevisionRow | undefined): Plan | Unreadable {
    if (!row) return new Unreadable("its revision is missing.");
    try {
      const plan = makePlan(documentOf(row), row.anchor, this.performer);
      return this.cached.set(row.jobId, { revision: row.revision, plan }).plan;
    } catch (error) {
      return new Unreadable(error);
    }
  }

  private scheduled(plan: Cached["plan"]): ScheduledPlan | Unreadable {
    if (hasTimetable(plan)) return plan;
    try {
      return Object.assign(plan, { timetable: this.timetables.of(plan.job, plan.anchor) });
    } catch (error) {
      return new Unreadable(error);
    }
  }
}

export function documentOf(row: RevisionRow): SavedJob {
  return JSON.parse(row.document);
}
