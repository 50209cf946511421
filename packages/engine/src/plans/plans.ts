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

const keyOf = (jobId: number, revision: number) => `${jobId}:${revision}`;

/** Plans for stored revisions. Only those in use are in memory. */
export class Plans {
  private cached = new Recent<Plan | ScheduledPlan>();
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
    const known = jobs.map(({ id, revision }) => {
      const plan = this.cached.get(keyOf(id, revision));
      return plan && "timetable" in plan ? plan : undefined;
    });
    const missing = jobs.filter((_, index) => !known[index]).map((job) => job.id);
    const rows = new Map(
      (missing.length > 0 ? await tables.revisions.current(missing) : []).map((row) => [row.jobId, row]),
    );
    return jobs.map(
      ({ id }, index) =>
        known[index] ??
        this.read(rows.get(id), (plan) =>
          Object.assign(plan, { timetable: this.timetables.of(plan.job, plan.anchor) }),
        ),
    );
  }

  /** The plan of one job that a person asks to run. */
  async require(tables: Tables, job: JobRevision): Promise<ScheduledPlan> {
    const [plan = new Unreadable("it has no revision")] = await this.current(tables, [job]);
    if (plan instanceof Unreadable) throw new Refusal("conflict", `${plan.reason} Save it again.`);
    return plan;
  }

  /** The plan that a run was made under. Its schedules are not read: their calendars may be gone by now. */
  async ofRun(tables: Tables, { jobId, revision }: { jobId: number; revision: number }): Promise<Plan | Unreadable> {
    return (
      this.cached.get(keyOf(jobId, revision)) ?? this.read(await tables.revisions.get(jobId, revision), (plan) => plan)
    );
  }

  async requireOfRun(tables: Tables, run: { jobId: number; revision: number }): Promise<Plan> {
    const plan = await this.ofRun(tables, run);
    if (plan instanceof Unreadable) throw new Refusal("conflict", plan.reason);
    return plan;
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

  private read<Result extends Plan>(
    row: RevisionRow | undefined,
    complete: (plan: Plan) => Result,
  ): Result | Unreadable {
    if (!row) return new Unreadable("its revision is missing.");
    try {
      const plan = complete(makePlan(documentOf(row), row.anchor, this.performer));
      this.cached.set(keyOf(row.jobId, row.revision), plan);
      return plan;
    } catch (error) {
      return new Unreadable(error);
    }
  }
}

export function documentOf(row: RevisionRow): SavedJob {
  return JSON.parse(row.document);
}
