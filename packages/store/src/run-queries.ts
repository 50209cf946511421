import { sql } from "kysely";
import type { RunRow } from "./rows.ts";
import type { Session } from "./session.ts";

export type NamedRun = RunRow & { job: string; isAbridged?: number };

// A partial index is used only by a query that repeats its condition in literals.
export const ACTIVE = sql<boolean>`"finishedAt" is null`;
export const FINISHED = sql<boolean>`"finishedAt" is not null`;
export const REAL = sql<boolean>`"mode" in ('normal', 'debug')`;
export const READY = sql<boolean>`"status" = 'queued' and "behind" = 0 and "wakeAt" is null`;
export const BEGUN = sql<boolean>`"finishedAt" is null and "attempts" > 0`;

/** The id at the end of "follows". The job's name before it may since have changed. It has an index. */
export const UPSTREAM_ID = sql<string>`substr("follows", length(rtrim("follows", '-0123456789abcdefghijklmnopqrstuvwxyz')) + 1)`;

/**
 * A job's runs, newest first. Given `=` and an order by "seq" alone, PostgreSQL may walk the whole table backwards
 * instead; a range and an order by both columns leave it only the job's index.
 */
export const ofJob = (jobId: unknown) => sql<boolean>`"jobId" between ${jobId} and ${jobId}`;
export const NEWEST_OF_JOB = sql`"jobId" desc, "seq" desc`;
export const EACH_JOB = sql`"jobs"."id"`;

/** When a job's latest real success ended, also if that run has been pruned. */
export const LAST_SUCCESS = sql<number | null>`coalesce((
  select "finishedAt" from "runs" where ${ofJob(EACH_JOB)} and ${FINISHED} and "status" = 'succeeded' and ${REAL}
  order by ${NEWEST_OF_JOB} limit 1
), "prunedSuccessAt")`;

/** The runs with `floor < seq <= ceiling`. */
export interface SeqWindow {
  floor: number;
  ceiling: number;
}

export const within = ({ floor, ceiling }: SeqWindow) => sql<boolean>`"seq" > ${floor} and "seq" <= ${ceiling}`;

const JOB_NAME = sql<string>`(select "name" from "jobs" where "jobs"."id" = "runs"."jobId")`.as("job");

export function selectNamedRuns({ db }: Session) {
  return db.selectFrom("runs").selectAll().select(JOB_NAME);
}

const SMALL_COLUMNS = [
  "seq",
  "id",
  "firing",
  "jobId",
  "revision",
  "variant",
  "trigger",
  "status",
  "slot",
  "lastSlot",
  "count",
  "dueAt",
  "startedAt",
  "retriedAt",
  "finishedAt",
  "mode",
  "queue",
  "line",
  "behind",
  "wakeAt",
  "node",
  "attempts",
  "reruns",
  "statusCode",
  "exitCode",
  "flow",
  "resumes",
  "follows",
  "waitsFor",
  "answeredAttempt",
  "progress",
  "trace",
  "cancelReason",
  "reason",
  "earlierAttempts",
] as const;

const LARGEST_LISTED_BYTES = 16 * 1024;
const BULKY_COLUMNS = ["params", "output"] as const;

const isLarge = (column: string) => sql`octet_length(${sql.ref(column)}) > ${sql.lit(LARGEST_LISTED_BYTES)}`;

/** For lists, which would otherwise carry a megabyte for each run. */
export function selectAbridgedRuns({ db }: Session) {
  const ifSmall = <Column extends (typeof BULKY_COLUMNS)[number]>(column: Column) =>
    sql<string | null>`case when ${isLarge(column)} then null else ${sql.ref(column)} end`.as(column);
  const isAbridged = sql<number>`case when ${sql.join(BULKY_COLUMNS.map(isLarge), sql` or `)} then 1 else 0 end`;
  return db
    .selectFrom("runs")
    .select(SMALL_COLUMNS)
    .select([...BULKY_COLUMNS.map(ifSmall), isAbridged.as("isAbridged"), JOB_NAME])
    .select([sql<null>`null`.as("inbox"), sql<null>`null`.as("firingFault"), sql<null>`null`.as("upstream")]);
}
