import { createHash } from "node:crypto";
import {
  type After,
  HOUR,
  invalidAt,
  type JsonObject,
  LIMITS,
  type Performer,
  type PreparedAction,
  parseDuration,
  plural,
  type SavedJob,
  within,
} from "@belfry/model";
import { jitterMs, type Timetable } from "@belfry/schedule";
import { type Condition, compileCondition } from "@belfry/template";
import { NO_QUEUE } from "../cluster/roster.ts";
import { guardOf, type HookGuard } from "../flows/hook-guard.ts";

/** One matrix combination. `key` is the same however the matrix's keys are ordered. */
export interface Variant {
  key: string;
  values: JsonObject;
}

/** One revision of a job, read once and ready to fire. */
export interface Plan {
  job: SavedJob;
  anchor: number;
  action: PreparedAction;
  variants: readonly Variant[];
  jitterMs: number;
  /** For an attempt. */
  timeoutMs: number | null;
  /** The job's own `timeout`, which also covers a wait. */
  ownTimeoutMs: number | undefined;
  /** The queue whose limits its runs are under. */
  queue: string;
  lane: string;
  line: string;
  after: readonly (After & { condition: Condition | undefined })[];
  hook: HookGuard | undefined;
  secretNames: readonly string[];
}

export interface ScheduledPlan extends Plan {
  timetable: Timetable;
}

const NO_MATRIX: readonly Variant[] = [{ key: "", values: {} }];

const LONGEST_KEY = 200;

/** An index cannot hold a long text. */
function indexable(text: string): string {
  return text.length > LONGEST_KEY ? createHash("sha256").update(text).digest("base64url") : text;
}

function variantsOf({ matrix }: SavedJob): readonly Variant[] {
  if (!matrix || Object.keys(matrix).length === 0) return NO_MATRIX;
  let combinations: JsonObject[] = [{}];
  for (const [name, values] of Object.entries(matrix)) {
    combinations = combinations.flatMap((partial) => values.map((value) => ({ ...partial, [name]: value })));
  }
  const names = Object.keys(matrix).sort();
  return combinations.map((values) => ({
    key: indexable(JSON.stringify(names.map((name) => [name, values[name]]))),
    values,
  }));
}

function refuseUnpingable({ hook, schedules, matrix, node }: SavedJob): void {
  if (schedules.length === 0)
    throw invalidAt(
      "schedules",
      "A heartbeat expects a ping for each slot. Give it the schedule of the job that it watches.",
    );
  if (!hook)
    throw invalidAt(
      "hook",
      'A heartbeat is pinged through its hook. Add one, such as { "token": "{{ secrets.PING }}" }.',
    );
  if (matrix || node === "all") {
    throw invalidAt(
      matrix ? "matrix" : "node",
      "A heartbeat expects one ping for each slot. Make one job for each thing that it watches.",
    );
  }
}

export function makePlan(job: SavedJob, anchor: number, performer: Performer): Plan {
  const action = within("action", () => performer.prepare(job.action, job));
  const lane = indexable(action.lane);
  const queue = action.wait?.kind === "ping" ? NO_QUEUE : job.queue;
  const { hook: hookDocument } = job;
  const hook = hookDocument && within("hook", () => guardOf(hookDocument, job));
  const ownTimeoutMs = job.timeout === undefined ? undefined : parseDuration(job.timeout);
  if (job.action.type === "heartbeat") refuseUnpingable(job);
  return {
    job,
    anchor,
    action,
    variants: variantsOf(job),
    jitterMs: job.jitter === "0s" ? 0 : jitterMs(job.name, parseDuration(job.jitter)),
    timeoutMs: ownTimeoutMs ?? action.defaultTimeoutMs,
    ownTimeoutMs,
    after: job.after.map((after, index) => ({
      ...after,
      condition: within(`after[${index}].if`, () => (after.if === undefined ? undefined : compileCondition(after.if))),
    })),
    hook,
    secretNames: hook ? [...action.secretNames, ...hook.secretNames] : action.secretNames,
    lane,
    queue,
    line: writeLine({ queue, node: job.node, lane }),
  };
}

/** What a queued run waits for. */
interface Line {
  queue: string;
  node: string;
  lane: string;
}

export function writeLine({ queue, node, lane }: Line): string {
  return `${queue} ${node} ${lane}`;
}

export function readLine(line: string): Line {
  const [queue = "", node = "", ...lane] = line.split(" ");
  return { queue, node, lane: lane.join(" ") };
}

/** How long to wait after the job's `failures`-th failed attempt, or null if that was the last. */
export function retryDelayMs({ retry }: SavedJob, failures: number): number | null {
  if (!retry || failures >= retry.attempts) return null;
  const first = parseDuration(retry.delay);
  const longest = retry.maxDelay === undefined ? Math.max(first, HOUR) : parseDuration(retry.maxDelay);
  return first === 0 ? 0 : Math.round(Math.min(longest, first * retry.factor ** (failures - 1)));
}

/** Each run stores its own parameters. */
export function refuseBulkyParams(
  { params, matrix = {} }: SavedJob,
  overrides: JsonObject | undefined,
  runs: number,
): void {
  const sizeOf = (value: unknown) => JSON.stringify(value).length;
  const combination = Object.values(matrix).reduce((sum, values) => sum + Math.max(...values.map(sizeOf)), 0);
  const total = (sizeOf({ ...params, ...overrides }) + combination) * runs;
  if (total <= LIMITS.paramsPerStart) return;
  const remedy = "Pass less, or keep large values in a variable.";
  throw invalidAt(
    "params",
    `For ${plural(runs, "run")} they come to ${total} characters; the most is ${LIMITS.paramsPerStart}. ${remedy}`,
  );
}
